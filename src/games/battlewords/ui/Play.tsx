import clsx from "clsx";
import {
  type ReactNode,
  type RefObject,
  use,
  useCallback,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import type { RoomControls } from "#engine/room/client.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { useBack } from "#web/frame/back.ts";
import { type Cell, covers, isSameCell } from "../rules/board.ts";
import type { Move } from "../rules/moves.ts";
import type { Slot, View } from "../rules/view.ts";
import { Board } from "./board/Board.tsx";
import { ClueCard, clueLength } from "./controls/ClueCard.tsx";
import { GuessBox } from "./controls/GuessBox.tsx";
import { useGuide } from "./controls/guide.ts";
import { LetterKeys } from "./controls/LetterKeys.tsx";
import { GiveUpButton, HintButton } from "./controls/MoveButtons.tsx";
import { Prompt } from "./controls/Prompt.tsx";
import { Tally } from "./controls/Tally.tsx";
import { useDictionary } from "./controls/useDictionary.ts";
import { useGuessing } from "./controls/useGuessing.ts";
import { useRings } from "./controls/useRings.ts";
import { type KnownWord, knownWords, listLanguage } from "./known-words.ts";
import { extras } from "./lazy.ts";
import styles from "./Play.module.css";
import { largeCells, letterKeys } from "./page/display-settings.ts";
import { InLesson, useDisplaySetting } from "./page/in-lesson.ts";
import { stirOcean } from "./page/ThemedPage.tsx";
import { TopBar } from "./page/TopBar.tsx";
import type { JournalLoader } from "./review/analysis.ts";
import { Ending } from "./score/Ending.tsx";
import { ScorePanel } from "./score/ScorePanel.tsx";
import { type Connection, useMoveSounds, useMoves } from "./useMoves.ts";

const NO_CELLS: readonly Cell[] = [];

interface Props {
  readonly table: TableSnapshot<View>;
  readonly play: RoomControls<Move>["play"];
  /** Absent if the game runs in this browser. */
  readonly connection?: Connection;
  /** Without it, the game has no par and no review. */
  readonly journal?: JournalLoader;
  /** A pupil's board: nothing is saved in the browser, and there is no menu of other games. */
  readonly inLesson?: boolean;
  readonly onNewGame: () => void;
  /** What the button for `onNewGame` says, if not the usual. */
  readonly nextLabel?: string;
  /** Extra content for the game-over dialog. */
  readonly result?: ReactNode;
  /** Content that is long enough to go last in that dialog. */
  readonly appendix?: ReactNode;
  /** For the top bar, in place of the game's name. */
  readonly heading?: ReactNode;
  /** Under the top bar. The board gives up the height that it takes. */
  readonly banner?: ReactNode;
}

/** The screen of one game, whether it runs in this browser or on the server. */
export function Play({ inLesson = false, ...props }: Props): ReactNode {
  return (
    <InLesson value={inLesson}>
      <Screen {...props} />
    </InLesson>
  );
}

function Screen({
  table,
  play,
  connection,
  journal,
  onNewGame,
  nextLabel,
  result,
  appendix,
  heading,
  banner,
}: Props): ReactNode {
  const { view } = table;
  const moves = useMoves(play, connection);
  const { answer, makeMove } = moves;
  const guessing = useGuessing(table, moves, useDictionary(view));
  const rings = useRings(table, makeMove);
  const [lookedUp, lookUp] = useLookedUpWord(view.slots, answer.count);
  const guide = useGuide(table);
  const board = useBoardFocus();
  const [hasKeys] = useDisplaySetting(letterKeys);
  const [isPanning] = useDisplaySetting(largeCells);
  const showsKeys = hasKeys && guessing.typing && !view.ending;
  // The ending and the menu are among the extras, so they are fetched as soon as the board is up.
  useEffect(() => void extras.load().catch(() => {}), []);
  useBack(showsKeys ? guessing.close : undefined);
  useMoveSounds(table);
  useStirredOcean(view);
  useLastGuessSpent(table, () => {
    guessing.close();
    // A phone's own keyboard goes down only when the box loses the focus.
    const isInBox = document.activeElement === guessing.box.current;
    if (isInBox && !hasKeys && matchMedia("(pointer: coarse)").matches) board.focus();
  });

  const isCustom = view.custom !== undefined;
  // A board that pans hides some of its rings, unless "Next ring" leads to each.
  const needsScope = isPanning && !view.rings;
  const reveal = useCallback(
    (cell: Cell): void => {
      // A custom board can move as the keys close, which must not happen between two taps on it.
      if (!isCustom) guessing.close();
      guessing.dropQuestion();
      void makeMove({ type: "reveal", cell });
    },
    [isCustom, guessing.close, guessing.dropQuestion, makeMove],
  );

  function hint(): void {
    // A hint can choose a ring, whose word may be spoken.
    rings.speech.prepare();
    guessing.dropQuestion();
    void makeMove({ type: "hint" });
  }

  const giveUp = !view.ending && (
    <GiveUpButton view={view} onGiveUp={() => void makeMove({ type: "give-up" })} />
  );

  const prompt = (
    <Prompt
      view={view}
      moves={moves}
      isAsking={guessing.question !== undefined}
      lookedUp={lookedUp}
      guide={guide}
      onButtonGone={board.focus}
    />
  );

  return (
    <div
      className={clsx(
        styles.play,
        isCustom && styles.custom,
        view.rings && styles.aimed,
        needsScope && styles.panning,
        showsKeys && styles.withKeys,
      )}
      data-clue={view.chosen && clueLength(view.chosen)}
    >
      <TopBar view={view} heading={heading} banner={banner} giveUp={giveUp} />
      <Board
        ref={board.ref}
        view={view}
        suggested={guide?.suggested ?? NO_CELLS}
        moves={moves}
        onReveal={reveal}
        onLookUp={lookUp}
        onChoose={rings.choose}
        onLetterKey={guessing.begin}
      />
      <div className={styles.controls}>
        {view.rings ? (
          <ClueCard view={view} rings={rings} onChosen={hasKeys ? undefined : guessing.begin}>
            {prompt}
          </ClueCard>
        ) : (
          prompt
        )}
        <div className={styles.entry}>
          {view.ending ? (
            <Ending
              table={table.id}
              view={view}
              ending={view.ending}
              journal={journal}
              appendix={appendix}
              onNewGame={onNewGame}
              nextLabel={nextLabel}
            >
              {result}
            </Ending>
          ) : (
            <>
              {view.variant.practice && <HintButton onHint={hint} />}
              {showsKeys && !isCustom && <Tally view={view} />}
              <GuessBox
                guessing={guessing}
                view={view}
                onLeave={board.focus}
                onNextRing={rings.chooseNext}
              />
            </>
          )}
        </div>
      </div>
      <div className={styles.panels} inert={showsKeys}>
        <ScorePanel view={view} needsScope={needsScope} />
      </div>
      {showsKeys && (
        <LetterKeys guessing={guessing} words={listLanguage(view.variant)} hasPhrases={isCustom} />
      )}
    </div>
  );
}

/** Calls back when a guess has been answered and has earned no other. A reload does not count. */
function useLastGuessSpent({ sequence, view }: TableSnapshot<View>, onSpent: () => void): void {
  const seen = useRef(sequence);
  const check = useEffectEvent(() => {
    const wasGuess = view.latest?.kind === "right" || view.latest?.kind === "wrong";
    if (wasGuess && !view.mayGuess) onSpent();
  });
  useEffect(() => {
    if (seen.current !== sequence) check();
    seen.current = sequence;
  }, [sequence]);
}

/** The sea rolls as each word's ship is launched. */
function useStirredOcean({ slots }: View): void {
  const ships = slots.filter(({ kind }) => kind === "solved").length;
  const seen = useRef(ships);
  useEffect(() => {
    if (ships > seen.current) stirOcean();
    seen.current = ships;
  }, [ships]);
}

/** The first board does not take the focus, so that a screen reader starts at the top of the page. */
let isFirstBoard = true;

/**
 * `focus` returns the focus to the cell that last had it. A new board takes the focus by itself if
 * nothing else has it, as when the last game's buttons have just been removed.
 */
function useBoardFocus(): {
  ref: RefObject<HTMLDivElement | null>;
  focus: () => void;
} {
  const inLesson = use(InLesson);
  const ref = useRef<HTMLDivElement>(null);
  const focus = useCallback((): void => {
    ref.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, []);

  useEffect(() => {
    // A lesson's first board comes by itself, and nothing else would tell a screen reader so.
    if ((inLesson || !isFirstBoard) && document.activeElement === document.body) focus();
    isFirstBoard = false;
  }, [focus, inLesson]);

  return { ref, focus };
}

/**
 * The known word whose cell the player has picked to read its meaning again. It is cleared when the
 * next move is answered. Where two words cross, each pick gives the other.
 */
function useLookedUpWord(
  slots: readonly Slot[],
  answerCount: number,
): [word: KnownWord | undefined, lookUp: (cell: Cell) => void] {
  const [picked, setPicked] = useState<{ cell: Cell; repeats: number }>();
  const [lastCount, setLastCount] = useState(answerCount);
  if (lastCount !== answerCount) {
    setLastCount(answerCount);
    setPicked(undefined);
  }

  const lookUp = useCallback((cell: Cell): void => {
    setPicked((last) => ({
      cell,
      repeats: last && isSameCell(last.cell, cell) ? last.repeats + 1 : 0,
    }));
  }, []);

  if (!picked) return [undefined, lookUp];
  const words = knownWords(slots).filter(({ word }) => covers(word, picked.cell));
  return [words[picked.repeats % words.length], lookUp];
}
