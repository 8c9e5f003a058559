import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { tidyName } from "#engine/name.ts";
import { Button, IconButton } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { NameField } from "#web/controls/NameField.tsx";
import { FEWEST_SEATS, MOST_SEATS } from "../../rules/options.ts";
import { useText } from "../../text/text.ts";
import type { Character } from "../../theme/art.ts";
import { useHabitText } from "../players.ts";
import { AvatarButton } from "./AvatarPicker.tsx";
import styles from "./Entrants.module.css";
import { type Entrant, withCharacter, withNewcomer } from "./line-up.ts";

interface Props {
  readonly entrants: readonly Entrant[];
  readonly defaultName: (entrant: Entrant, seat: number) => string;
  readonly onChange: (entrants: Entrant[]) => void;
}

/** The seats, and the ways to add and remove them. */
export function Entrants({ entrants, defaultName, onChange }: Props): ReactNode {
  const t = useText();
  const list = useRef<HTMLOListElement>(null);

  /** If the change removes or disables the button that was pressed, the last seat takes the focus. */
  function resize(changed: Entrant[]): void {
    flushSync(() => onChange(changed));
    if (document.activeElement?.matches("body, :disabled")) {
      list.current?.lastElementChild?.querySelector("button")?.focus();
    }
  }

  return (
    <div className={styles.entrants}>
      <h2>{t("setup.players")}</h2>
      <ol ref={list}>
        {entrants.map((entrant, seat) => (
          <EntrantRow
            // biome-ignore lint/suspicious/noArrayIndexKey: a row is a seat, whoever is in it
            key={seat}
            seat={seat}
            entrant={entrant}
            defaultName={defaultName(entrant, seat)}
            onChange={(changed) => onChange(entrants.with(seat, changed))}
            onPick={(character) => onChange(withCharacter(entrants, seat, character))}
            onRemove={
              entrants.length > FEWEST_SEATS ? () => resize(entrants.toSpliced(seat, 1)) : undefined
            }
          />
        ))}
      </ol>
      {entrants.length < MOST_SEATS && (
        <div className={styles.add}>
          <Button onClick={() => resize(withNewcomer(entrants, "person"))}>
            <Icon name="plus" />
            {t("setup.addPerson")}
          </Button>
          <Button onClick={() => resize(withNewcomer(entrants, "bot"))}>
            <Icon name="plus" />
            {t("setup.addBot")}
          </Button>
        </div>
      )}
    </div>
  );
}

interface RowProps {
  readonly seat: number;
  readonly entrant: Entrant;
  /** What they will be called if no name is typed. */
  readonly defaultName: string;
  readonly onChange: (entrant: Entrant) => void;
  readonly onPick: (character: Character) => void;
  readonly onRemove?: () => void;
}

function EntrantRow({
  seat,
  entrant,
  defaultName,
  onChange,
  onPick,
  onRemove,
}: RowProps): ReactNode {
  const t = useText();
  const habitOf = useHabitText();
  const { kind, character } = entrant;
  const name = tidyName(entrant.name) || defaultName;
  return (
    <li className={styles.row}>
      <AvatarButton
        label={t("setup.avatar", { name, character: t(`theme.cast.${character}`) })}
        character={character}
        forBot={kind === "bot"}
        onPick={onPick}
      />
      <NameField
        labelAt="hidden"
        className={styles.name}
        label={t("setup.name", { number: seat + 1 })}
        placeholder={defaultName}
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
    </li>
  );
}
