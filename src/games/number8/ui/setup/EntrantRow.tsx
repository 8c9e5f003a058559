import { type ReactNode, useState } from "react";
import { tidyName } from "#engine/name.ts";
import { IconButton } from "#web/controls/IconButton.tsx";
import { NameField } from "#web/controls/NameField.tsx";
import { useText } from "../../text/text.ts";
import type { Character } from "../../theme/art.ts";
import { Avatar } from "../Avatar.tsx";
import { useHabitText } from "../players.ts";
import { AvatarPicker } from "./AvatarPicker.tsx";
import styles from "./EntrantRow.module.css";
import type { Entrant } from "./line-up.ts";

interface Props {
  readonly seat: number;
  readonly entrant: Entrant;
  /** What they will be called if no name is typed. */
  readonly standInName: string;
  readonly onChange: (entrant: Entrant) => void;
  readonly onPick: (character: Character) => void;
  readonly onRemove?: () => void;
}

export function EntrantRow({
  seat,
  entrant,
  standInName,
  onChange,
  onPick,
  onRemove,
}: Props): ReactNode {
  const t = useText();
  const habitOf = useHabitText();
  const [picking, setPicking] = useState(false);
  const { kind, character } = entrant;
  const name = tidyName(entrant.name) || standInName;
  return (
    <li className={styles.row}>
      <button
        type="button"
        className={styles.portrait}
        aria-haspopup="dialog"
        aria-label={t("setup.avatar", { name, character: t(`theme.cast.${character}`) })}
        onClick={() => setPicking(true)}
      >
        <Avatar character={character} />
      </button>
      <NameField
        labelAt="hidden"
        className={styles.name}
        label={t("setup.name", { number: seat + 1 })}
        placeholder={standInName}
        value={entrant.name}
        autoComplete="off"
        onChange={(typed) => onChange({ ...entrant, name: typed })}
      />
      <button
        type="button"
        className={styles.kind}
        data-kind={kind}
        aria-label={t("setup.kind", { name, kind: t(`setup.${kind}`) })}
        onClick={() => onChange({ ...entrant, kind: kind === "bot" ? "person" : "bot" })}
      >
        {t(`setup.${kind}`)}
      </button>
      <IconButton
        icon="close"
        label={t("setup.remove", { name })}
        disabled={!onRemove}
        onClick={onRemove}
      />
      {kind === "bot" && <small className={styles.habit}>{habitOf(character)}</small>}
      {picking && (
        <AvatarPicker
          chosen={character}
          forBot={kind === "bot"}
          onClose={() => setPicking(false)}
          onPick={(picked) => {
            onPick(picked);
            setPicking(false);
          }}
        />
      )}
    </li>
  );
}
