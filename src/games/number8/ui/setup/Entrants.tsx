import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { FEWEST_SEATS, MOST_SEATS } from "../../rules/options.ts";
import { useText } from "../../text/text.ts";
import { EntrantRow } from "./EntrantRow.tsx";
import styles from "./Entrants.module.css";
import { type Entrant, withCharacter, withNewcomer } from "./line-up.ts";

interface Props {
  readonly entrants: readonly Entrant[];
  readonly standInName: (entrant: Entrant, seat: number) => string;
  readonly onChange: (entrants: Entrant[]) => void;
}

/** The seats, and the ways to add and remove them. */
export function Entrants({ entrants, standInName, onChange }: Props): ReactNode {
  const t = useText();
  const list = useRef<HTMLOListElement>(null);

  /** The button that was pressed may go with the change, and then the last seat takes the focus. */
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
            standInName={standInName(entrant, seat)}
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
