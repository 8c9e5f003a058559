import { type ReactNode, useId } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { useSetting } from "#web/saved/setting.ts";
import palettes from "../BattleWords.module.css";
import styles from "./ThemeChoice.module.css";
import { useDisplayText } from "./text.ts";
import { chosenTheme, THEMES } from "./theme.ts";

/** Radio buttons, each with a corner of the board painted in its own theme. */
export function ThemeChoice(): ReactNode {
  const t = useDisplayText();
  const group = useId();
  const [chosen, choose] = useSetting(chosenTheme);
  return (
    <fieldset className={styles.choice}>
      <legend>{t("theme.label")}</legend>
      {THEMES.map((theme) => (
        <RadioTile
          key={theme}
          name={group}
          checked={theme === chosen}
          onChange={() => choose(theme)}
        >
          <span aria-hidden="true" className={palettes[theme]}>
            <i />
            <i />
            <i>{theme === chosen && <Icon name="check" />}</i>
          </span>
          {t(`theme.${theme}`)}
        </RadioTile>
      ))}
    </fieldset>
  );
}
