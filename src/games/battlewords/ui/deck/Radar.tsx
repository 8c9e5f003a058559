import type { CSSProperties, ReactNode } from "react";
import { BOARD_SIZE, type Cell, indexOf } from "../../rules/board.ts";
import { placeOf } from "../text/notation.ts";
import { useText } from "../text/useText.ts";
import styles from "./Radar.module.css";

const CENTRE = (BOARD_SIZE - 1) / 2;

/** The sonar scope. Its grid is the board's, and each contact flares as the sweep passes. */
export function Radar({ contacts }: { readonly contacts: readonly Cell[] }): ReactNode {
  const t = useText();
  const label =
    contacts.length > 0
      ? t("radar.contacts", { count: contacts.length, places: contacts.map(placeOf) })
      : t("radar.clear");
  return (
    <div className={styles.mount}>
      <div role="img" aria-label={label} className={styles.scope}>
        <div className={styles.sweep} />
        <div className={styles.plot}>
          {contacts.map((cell) => (
            <div key={indexOf(cell)} className={styles.contact} style={positionOf(cell)}>
              <span>{placeOf(cell)}</span>
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

function positionOf({ row, col }: Cell): CSSProperties {
  // In turns, clockwise from straight up, as the sweep goes.
  const bearing = (Math.atan2(col - CENTRE, CENTRE - row) / (2 * Math.PI) + 1) % 1;
  return { gridArea: `${row + 1} / ${col + 1}`, "--bearing": bearing };
}
