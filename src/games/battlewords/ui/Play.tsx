import { type ReactNode, type RefObject, useCallback, useEffect, useRef, useState } from "react";
import type { RoomControls } from "#engine/room/client.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { useBack } from "#web/frame/back.ts";
import { useObservable } from "#web/observable.ts";
import { type Cell, covers, isSameCell } from "../rules/board.ts";
import type { Move } from "../rules/moves.ts";
import type { Slot, View } from "../rules/view.ts";
import { Board } from "./board/Board.tsx";
import { Radar } from "./board/Radar.tsx";
import { GuessBox } from "./controls/GuessBox.tsx";
import { useGuide } from "./controls/guide.ts";
import { LetterKeys } from "./controls/LetterKeys.tsx";
import { Prompt } from "./controls/Prompt.tsx";
import { GiveUp, HintButton } from "./controls/SideButtons.tsx";
import { useGuessing } from "./controls/useGuessing.ts";
import { type KnownWord, knownWords, listLanguage } from "./known-words.ts";
import styles from "./Play.module.css";
import { letterKeys } from "./page/display-settings.ts";
import { TopBar } from "./page/TopBar.tsx";
import { GameOver } from "./score/GameOver.tsx";
import { ScorePanel } from "./score/ScorePanel.tsx";
import { useMoveSounds, useMoves } from "./useMoves.ts";

interface Props {
  readonly table: TableSnapshot<View>;
  readonly play: RoomControls<Move>["play"];
  readonly onNewGame: () => void;
  /** More for the game-over dialog. */
  readonly result?: ReactNode;
  /** For the very end of that dialog. */
  readonly appendix?: ReactNode;
  /** For the top bar, in place of the game's name. */
  readonly heading?: ReactNode;
  /** Under the top bar. The board gives up the height that it takes. */
  readonly banner?: ReactNode;
}

/** One game, wherever its table runs. Outside <NewBoard> it offers nothing that lays out a board. */
export function Play({
  table,
  play,
  onNewGame,
  result,
  appendix,
  heading,
  banner,
}: Props): ReactNode {
  const { view } = table;
  const { answer, make } = useMoves(play);
  const guessing = useGuessing(table.id, make);
  const reading = useReading(view.slots, answer.count);
  const guide = useGuide(table);
  const board = useBoardFocus();
  const showsKeys = useObservable(letterKeys) && guessing.typing && !view.ending;
  useBack(showsKeys ? guessing.close : undefined);
  useMoveSounds(table);

  const reveal = useCallback(
    (cell: Cell): void => {
      guessing.close();
      void make({ type: "reveal", cell });
    },
    [guessing.close, make],
  );

  return (
    <div className={styles.play}>
      <TopBar view={view} heading={heading} banner={banner} />
      <Board
        ref={board.ref}
        view={view}
        suggested={guide?.suggested ?? []}
        onReveal={reveal}
        onRead={reading.read}
        onLetterKey={guessing.begin}
      />
      <div className={styles.console}>
        <Prompt
          view={view}
          answer={answer}
          reading={reading.word}
          guide={guide}
          onGuideClosed={board.focus}
        />
        <div className={styles.entry}>
          {view.ending ? (
            <GameOver view={view} ending={view.ending} appendix={appendix} onNewGame={onNewGame}>
              {result}
            </GameOver>
          ) : (
            <>
              <GuessBox guessing={guessing} earned={view.mayGuess} onLeave={board.focus} />
              {view.variant.practice && <HintButton onHint={() => make({ type: "hint" })} />}
              <GiveUp onGiveUp={() => make({ type: "give-up" })} />
            </>
          )}
        </div>
      </div>
      <div className={styles.deck} inert={showsKeys}>
        <Radar contacts={view.radar} />
        <ScorePanel view={view} />
      </div>
      {showsKeys && (
        <LetterKeys
          draft={guessing.draft}
          words={listLanguage(view.variant)}
          onHide={guessing.close}
        />
      )}
    </div>
  );
}

/** A page that has only just opened is read from its top. */
let isFirstBoard = true;

interface BoardFocus {
  readonly ref: RefObject<HTMLDivElement | null>;
  /** Puts the focus on the cell that last had it. */
  readonly focus: () => void;
}

/** The board is where the focus goes when what held it has gone, as the last game's buttons have. */
function useBoardFocus(): BoardFocus {
  const ref = useRef<HTMLDivElement>(null);
  const focus = useCallback((): void => {
    ref.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, []);

  useEffect(() => {
    if (!isFirstBoard && document.activeElement === document.body) focus();
    isFirstBoard = false;
  }, [focus]);

  return { ref, focus };
}

interface Reading {
  /** The word that the player has asked to see again. */
  readonly word?: KnownWord;
  readonly read: (cell: Cell) => void;
}

/**
 * Looks up a known word by any of its cells, until the next move is answered. Where two words
 * cross, each pick gives the other.
 */
function useReading(slots: readonly Slot[], answers: number): Reading {
  const [picked, setPicked] = useState<{ cell: Cell; repeats: number }>();
  const [heard, setHeard] = useState(answers);
  if (heard !== answers) {
    setHeard(answers);
    setPicked(undefined);
  }

  const read = useCallback((cell: Cell): void => {
    setPicked((last) => ({
      cell,
      repeats: last && isSameCell(last.cell, cell) ? last.repeats + 1 : 0,
    }));
  }, []);

  if (!picked) return { read };
  const words = knownWords(slots).filter(({ word }) => covers(word, picked.cell));
  return { word: words[picked.repeats % words.length], read };
}
