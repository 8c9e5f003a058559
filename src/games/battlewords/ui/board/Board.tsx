// biome-ignore-all lint/a11y/useSemanticElements: a table's rows cannot share a CSS grid with the ships
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows

import clsx from "clsx";
import {
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useId,
  useMemo,
  useState,
} from "react";
import { type Cell, indexOf, isSameCell, lastCellOf, rowsOf } from "../../rules/board.ts";
import type { Move } from "../../rules/moves.ts";
import type { Contact } from "../../rules/radar.ts";
import type { Slot, View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { knownWords } from "../known-words.ts";
import { largeCells } from "../page/display-settings.ts";
import { useDisplaySetting } from "../page/in-lesson.ts";
import type { Moves } from "../useMoves.ts";
import styles from "./Board.module.css";
import { areaBetween, COLUMN_NAMES } from "./cells.ts";
import { RadarMarks } from "./RadarMarks.tsx";
import { describeMark, describeRadar } from "./radar-text.ts";
import { chosenRing, isMarkedBy, ringChosenAt } from "./rings.ts";
import { Tile } from "./Tile.tsx";

const ROW_NAMES = COLUMN_NAMES.map((_, row) => `${row + 1}`);

/** Where each key moves the focus to, on a board with this `last` row and column. */
const STEPS: Readonly<Record<string, (from: Cell, last: number) => Cell>> = {
  ArrowLeft: ({ row, col }) => ({ row, col: Math.max(col - 1, 0) }),
  ArrowRight: ({ row, col }, last) => ({ row, col: Math.min(col + 1, last) }),
  ArrowUp: ({ row, col }) => ({ row: Math.max(row - 1, 0), col }),
  ArrowDown: ({ row, col }, last) => ({ row: Math.min(row + 1, last), col }),
  Home: ({ row }) => ({ row, col: 0 }),
  End: ({ row }, last) => ({ row, col: last }),
  PageUp: ({ col }) => ({ row: 0, col }),
  PageDown: ({ col }, last) => ({ row: last, col }),
};

/** A letter, or the accent or input method that leads to one. */
const STARTS_A_WORD = /^(\p{Letter}|Dead|Process)$/u;

interface Props {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly view: View;
  /** Cells that the guide points to. */
  readonly suggested: readonly Cell[];
  /** The moves that the server has yet to answer, which are numbered if they are held up. */
  readonly moves: Pick<Moves, "queued" | "isWaiting">;
  readonly onReveal: (cell: Cell) => void;
  /** Called instead for a cell of a word that is known. */
  readonly onLookUp: (cell: Cell) => void;
  /** Called instead for a ring that can be chosen. */
  readonly onChoose: (ring: number) => void;
  /** Called before the letter is typed, so that it lands wherever this moves the focus. */
  readonly onLetterKey: () => void;
}

export function Board(props: Props): ReactNode {
  const { ref, view, suggested, moves, onReveal, onLookUp, onChoose, onLetterKey } = props;
  const t = useText();
  const radarId = useId();
  const [large] = useDisplaySetting(largeCells);
  const size = view.board.length;
  const rows = useMemo(() => rowsOf(size), [size]);
  // The grid's one tab stop.
  const [current, setCurrent] = useState<Cell>({ row: 0, col: 0 });
  const marks = contactsOn(view).map((contact) => ({ contact, text: describeMark(contact, t) }));
  const chosen = chosenRing(view);
  // A tap comes after the queued moves, which may have chosen another ring.
  const aimedAt = moves.queued.findLast((move) => move.type === "choose")?.ring ?? chosen?.id;

  // A ring that a button chose is where the arrow keys go on from, and large cells pan to it.
  const chosenIndex = chosen?.kind === "cell" ? indexOf(chosen, size) : undefined;
  useEffect(() => {
    if (chosenIndex === undefined) return;
    setCurrent({ row: Math.floor(chosenIndex / size), col: chosenIndex % size });
    if (large) tilesOf(ref)[chosenIndex]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosenIndex, size, large, ref]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (STARTS_A_WORD.test(event.key)) onLetterKey();
    const next = STEPS[event.key]?.(current, size - 1);
    if (!next) return;
    event.preventDefault();
    tilesOf(ref)[indexOf(next, size)]?.focus();
  }

  function tileAt(cell: Cell): ReactNode {
    const face = view.board[cell.row]?.[cell.col] ?? { kind: "hidden" };
    const here = marks.filter(({ contact }) => isMarkedBy(contact, cell));
    const isChosen = chosen !== undefined && isMarkedBy(chosen, cell);
    const place = moves.queued.findIndex((move) => isTapOn(cell, move, view)) + 1;
    const turn = moves.isWaiting && place > 0 ? place : undefined;
    const said = [
      ...here.map(({ text }) => text),
      ...(isChosen ? [t("ring.chosen")] : []),
      ...(turn ? [t("queue.cell", { turn })] : []),
    ];
    return (
      <Tile
        key={cell.col}
        cell={cell}
        {...face}
        marks={said.join(", ")}
        {...ringOf(here[0]?.contact)}
        chooses={ringChosenAt(view, cell, aimedAt)?.id}
        chosen={isChosen}
        suggested={suggested.some((each) => isSameCell(each, cell))}
        pressed={place > 0 && face.kind === "hidden"}
        turn={turn}
        tabStop={isSameCell(current, cell)}
        onFocus={setCurrent}
        onPick={face.kind === "solved" || (view.ending && "letter" in face) ? onLookUp : onReveal}
        onChoose={onChoose}
      />
    );
  }

  return (
    <BoardFrame view={view} current={current} large={large}>
      <div
        ref={ref}
        role="grid"
        data-repeats
        translate="no"
        aria-label={t("board")}
        aria-describedby={radarId}
        className={styles.grid}
        onKeyDown={onKeyDown}
      >
        {rows.map((cells, row) => (
          <div key={ROW_NAMES[row]} role="row">
            {cells.map(tileAt)}
          </div>
        ))}
      </div>
      <p id={radarId} hidden>
        {describeRadar(view.radar, t)}
      </p>
    </BoardFrame>
  );
}

interface FrameProps {
  readonly view: View;
  /** The cell that the player is on. */
  readonly current?: Cell;
  readonly large?: boolean;
  /** The cells, in the grid area of that name. */
  readonly children: ReactNode;
}

/** All of a board but its cells: the axes, the ships under them and the radar's marks over them. */
export function BoardFrame({ view, current, large, children }: FrameProps): ReactNode {
  const size = view.board.length;
  return (
    <div className={styles.frame}>
      <div className={clsx(styles.board, large && styles.large)} style={{ "--size": size }}>
        <Axis
          names={COLUMN_NAMES.slice(0, size)}
          current={current?.col}
          className={styles.columns}
        />
        <Axis names={ROW_NAMES.slice(0, size)} current={current?.row} className={styles.rows} />
        <Ships slots={view.slots} />
        {children}
        <RadarMarks
          contacts={contactsOn(view)}
          chosen={chosenRing(view)}
          size={size}
          className={styles.radarMarks}
        />
      </div>
    </div>
  );
}

/** The ending shows every word, so the board then drops the radar's marks. */
export function contactsOn({ ending, radar }: View): readonly Contact[] {
  return ending ? [] : radar;
}

function isTapOn(cell: Cell, move: Move, { rings }: View): boolean {
  if (move.type === "reveal") return isSameCell(move.cell, cell);
  const ring = move.type === "choose" ? rings?.find(({ id }) => id === move.ring) : undefined;
  return ring?.kind === "cell" && isSameCell(ring, cell);
}

function tilesOf(grid: Props["ref"]): ArrayLike<HTMLElement> {
  return grid.current?.querySelectorAll<HTMLElement>("[role=gridcell]") ?? [];
}

/** A ring shows a length only if a single word ends there, as it has no room for two. */
export function ringOf(contact?: Contact): { ringed: boolean; length?: number } {
  if (contact?.kind !== "cell") return { ringed: false };
  return { ringed: true, length: contact.count === 1 ? contact.shapes?.[0]?.length : undefined };
}

interface AxisProps {
  readonly names: readonly string[];
  /** The row or column that the player is on. */
  readonly current?: number;
  readonly className?: string;
}

/** The names along one edge of the board. Screen readers get them from each cell instead. */
function Axis({ names, current, className }: AxisProps): ReactNode {
  return (
    <div aria-hidden="true" translate="no" className={className}>
      {names.map((name, index) => (
        <span key={name} data-current={index === current}>
          {name}
        </span>
      ))}
    </div>
  );
}

/** A ship under each word that is known, with its bow at the last letter. */
function Ships({ slots }: { readonly slots: readonly Slot[] }): ReactNode {
  return (
    <div className={styles.ships}>
      {knownWords(slots).map(({ kind, word }) => (
        <div
          key={word.text}
          className={clsx(styles[kind], styles[word.direction])}
          style={{ gridArea: areaBetween(word, lastCellOf(word)) }}
        />
      ))}
    </div>
  );
}
