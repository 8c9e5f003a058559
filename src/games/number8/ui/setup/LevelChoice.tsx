import { type ReactNode, useId } from "react";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { LEVELS } from "../../bots/levels.ts";
import { useText } from "../../text/text.ts";
import { avatarArt } from "../../theme/art.ts";
import radio from "../radio-tile.module.css";
import { botLevel } from "../settings.ts";
import styles from "./LevelChoice.module.css";

const FACES = { easy: "ralph", medium: "homer", hard: "lisa" } as const;

/** How well the bots of the next game will play. */
export function LevelChoice({ hint }: { readonly hint?: string }): ReactNode {
  const t = useText();
  const id = useId();
  const [chosen, choose] = useSetting(botLevel);
  return (
    <fieldset className={styles.levels}>
      <legend>
        {t("setup.level.title")} {hint && <small>{hint}</small>}
      </legend>
      {LEVELS.map((level) => (
        <RadioTile
          key={level}
          className={radio.tile}
          name={id}
          aria-label={t("setup.level.name", {
            level: t(`setup.level.${level}`),
            character: t(`theme.level.${level}`),
          })}
          checked={level === chosen}
          onChange={() => choose(level)}
        >
          <img src={avatarArt(FACES[level])} alt="" />
          <b>{t(`setup.level.${level}`)}</b>
          <small>{t(`theme.level.${level}`)}</small>
        </RadioTile>
      ))}
    </fieldset>
  );
}
