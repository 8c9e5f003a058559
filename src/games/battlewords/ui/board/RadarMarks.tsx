import clsx from "clsx";
import type { ReactNode } from "react";
import { BOARD_SIZE, type Cell } from "../../rules/board.ts";
import type { Contact } from "../../rules/radar.ts";
import { areaBetween } from "./cells.ts";
import styles from "./RadarMarks.module.css";

const LAST = BOARD_SIZE - 1;

interface Props {
  readonly contacts: readonly Contact[];
  readonly className?: string;
}

/**
 * The radar's outlines (of words on Easy, of rows and columns on Hard) and its counts. The board
 * and the radar both draw them, each with its own `--cell` and `--mark`.
 */
export function RadarMarks({ contacts, className }: Props): ReactNode {
  return (
    <div aria-hidden="true" className={clsx(styles.marks, className)}>
      {contacts.flatMap(outlinesOf).map((area) => (
        <div key={area} className={styles.outline} style={{ gridArea: area }} />
      ))}
      {contacts
        .filter(({ count }) => count > 1)
        .map((contact) => {
          const area = areaBetween(endOf(contact), endOf(contact));
          return (
            <b key={contact.kind + area} data-kind={contact.kind} style={{ gridArea: area }}>
              {contact.count}
            </b>
          );
        })}
    </div>
  );
}

function outlinesOf(contact: Contact): string[] {
  const end = endOf(contact);
  if (contact.kind === "row") return [areaBetween({ ...end, col: 0 }, end)];
  if (contact.kind === "col") return [areaBetween({ ...end, row: 0 }, end)];
  return (contact.shapes ?? []).map(({ length, direction }) => {
    const axis = direction === "across" ? "col" : "row";
    return areaBetween({ ...end, [axis]: end[axis] - length + 1 }, end);
  });
}

function endOf(contact: Contact): Cell {
  return { row: LAST, col: LAST, ...contact };
}
