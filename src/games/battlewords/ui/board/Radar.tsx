import type { CSSProperties, ReactNode } from "react";
import { BOARD_SIZE, type Cell, indexOf } from "../../rules/board.ts";
import type { Contact } from "../../rules/radar.ts";
import { useText } from "../../text/text.ts";
import { areaBetween, cellName } from "./cells.ts";
import styles from "./Radar.module.css";
import { RadarMarks } from "./RadarMarks.tsx";
import { describeRadar } from "./radar-text.ts";

const CENTRE = (BOARD_SIZE - 1) / 2;

/** The sonar scope. Its grid is the board's, and each contact flares as the sweep passes. */
export function Radar({ contacts }: { readonly contacts: readonly Contact[] }): ReactNode {
  const t = useText();
  return (
    <div className={styles.frame}>
      <div role="img" aria-label={describeRadar(contacts, t)} className={styles.scope}>
        <div className={styles.sweep} />
        <div className={styles.blips}>
          {contacts
            .filter((contact) => contact.kind === "cell")
            .map((cell) => (
              <div key={indexOf(cell)} className={styles.contact} style={positionOf(cell)}>
                <span translate="no">{cellName(cell)}</span>
              </div>
            ))}
        </div>
        <RadarMarks contacts={contacts} className={styles.marks} />
      </div>
    </div>
  );
}

function positionOf(cell: Cell): CSSProperties {
  // In turns, clockwise from straight up, as the sweep goes.
  const bearing = (Math.atan2(cell.col - CENTRE, CENTRE - cell.row) / (2 * Math.PI) + 1) % 1;
  return { gridArea: areaBetween(cell, cell), "--bearing": bearing };
}
