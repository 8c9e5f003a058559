import clsx from "clsx";
import {
  type KeyboardEvent,
  memo,
  type ReactNode,
  type RefObject,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { type Cell, indexOf, lastCellOf } from "../../rules/board.ts";
import type { Ring } from "../../rules/radar.ts";
import type { Slot, View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { knownWords } from "../known-words.ts";
import { largeCells } from "../page/display-settings.ts";
import { useDisplaySetting } from "../page/in-lesson.ts";
import type { Moves } from "../useMoves.ts";
import styles from "./Board.module.css";
import { areaBetween, COLUMN_NAMES } from "./cells.ts";
import { Pings } from "./Pings.tsx";
import { RadarMarks } from "./RadarMarks.tsx";
import { describeRadar } from "./radar-text.ts";
import { chosenRing, ringChosenAt } from "./rings.ts";
import tiles from "./Tile.module.css";
import { type TileOwner, TileRow } from "./Tile.tsx";
import { contactsOn, looksOf } from "./tile-looks.ts";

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
  // The grid's one tab stop.
  const [current, setCurrent] = useState<Cell>({ row: 0, col: 0 });
  const [isByKeyboard, setIsByKeyboard] = useState(false);
  const { queued, isWaiting } = moves;
  // A ring is shown as chosen at once, and a tap comes after the queued moves.
  const aimedAt = queued.findLast((move) => move.type === "choose")?.ring ?? view.chosen?.ring;
  const chosen = view.rings?.find(({ id }) => id === aimedAt);
  const looks = useMemo(
    () => looksOf(view, { chosen, suggested, queued, isWaiting }, t),
    [view, chosen, suggested, queued, isWaiting, t],
  );

  const radarText = useMemo(() => describeRadar(view.radar, t), [view.radar, t]);

  function pick(cell: Cell): void {
    const ring = ringChosenAt(view, cell, aimedAt);
    const face = view.board[cell.row]?.[cell.col];
    if (ring) onChoose(ring.id);
    else if (face?.kind === "solved" || (view.ending && face && "letter" in face)) onLookUp(cell);
    else onReveal(cell);
  }
  const latestPick = useRef(pick);
  useLayoutEffect(() => {
    latestPick.current = pick;
  });
  const owner = useMemo(
    (): TileOwner => ({
      t,
      onPick: (cell) => latestPick.current(cell),
      onFocus(cell, tile): void {
        setCurrent(cell);
        setIsByKeyboard(tile.matches(":focus-visible"));
      },
    }),
    [t],
  );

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

  return (
    <BoardFrame
      view={view}
      chosen={chosen}
      current={isByKeyboard ? current : undefined}
      large={large}
      over={<Pings view={view} />}
    >
      {/* biome-ignore lint/a11y/useSemanticElements: a table's rows cannot share a CSS grid with the ships */}
      <div
        ref={ref}
        role="grid"
        data-repeats
        translate="no"
        aria-label={t("board")}
        aria-describedby={radarId}
        className={clsx(styles.grid, tiles.tiles)}
        onKeyDown={onKeyDown}
        onBlur={() => setIsByKeyboard(false)}
      >
        {looks.map((inRow, row) => (
          <TileRow
            key={ROW_NAMES[row]}
            row={row}
            looks={inRow}
            tabStop={row === current.row ? current.col : undefined}
            owner={owner}
          />
        ))}
      </div>
      <p id={radarId} hidden>
        {radarText}
      </p>
    </BoardFrame>
  );
}

interface FrameProps {
  readonly view: View;
  readonly chosen?: Ring;
  /** The cell that the keyboard is on. */
  readonly current?: Cell;
  readonly large?: boolean;
  /** Drawn over all the rest. */
  readonly over?: ReactNode;
  /** The cells, in the grid area of that name. */
  readonly children: ReactNode;
}

/** All of a board but its cells: the axes, the ships under them and the radar's marks over them. */
export function BoardFrame({
  view,
  chosen = chosenRing(view),
  current,
  large,
  over,
  children,
}: FrameProps): ReactNode {
  const size = view.board.length;
  return (
    <div className={styles.frame}>
      <div className={clsx(styles.board, large && styles.large)} style={{ "--size": size }}>
        <Axis names={COLUMN_NAMES} size={size} current={current?.col} className={styles.columns} />
        <Axis names={ROW_NAMES} size={size} current={current?.row} className={styles.rows} />
        <Ships slots={view.slots} />
        {children}
        <RadarMarks
          contacts={contactsOn(view)}
          chosen={chosen}
          size={size}
          className={styles.radarMarks}
        />
        {over}
      </div>
    </div>
  );
}

function tilesOf(grid: Props["ref"]): ArrayLike<HTMLElement> {
  return grid.current?.querySelectorAll<HTMLElement>("[role=gridcell]") ?? [];
}

interface AxisProps {
  readonly names: readonly string[];
  readonly size: number;
  /** The row or column that the keyboard is on. */
  readonly current?: number;
  readonly className?: string;
}

/** The names along one edge of the board. Screen readers get them from each cell instead. */
const Axis = memo(function Axis({ names, size, current, className }: AxisProps): ReactNode {
  return (
    <div aria-hidden="true" translate="no" className={className}>
      {names.slice(0, size).map((name, index) => (
        <span key={name} data-current={index === current}>
          {name}
        </span>
      ))}
    </div>
  );
});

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
