import { type ReactNode, useCallback, useRef, useState } from "react";
import type { RoomControls } from "#engine/room-client.ts";
import type { TableSnapshot } from "#engine/snapshot.ts";
import { useWatched } from "#web/watched.ts";
import type { Cell } from "../rules/board.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import { useMoveSounds } from "./audio/useMoveSounds.ts";
import { Board } from "./board/Board.tsx";
import { useBoardFocus } from "./board/useBoardFocus.ts";
import { GameOver } from "./console/GameOver.tsx";
import { GiveUp } from "./console/GiveUp.tsx";
import { GuessBox } from "./console/GuessBox.tsx";
import { LetterKeys } from "./console/LetterKeys.tsx";
import { Prompt } from "./console/Prompt.tsx";
import { SideButton } from "./console/SideButton.tsx";
import { useDraft } from "./console/useDraft.ts";
import { useReading } from "./console/useReading.ts";
import { Radar } from "./deck/Radar.tsx";
import { ScorePanel } from "./deck/ScorePanel.tsx";
import { useDialogsAhead } from "./dialogs/on-demand.ts";
import { useGuide } from "./guide/useGuide.ts";
import styles from "./Play.module.css";
import { TopBar } from "./TopBar.tsx";
import { useText } from "./text/useText.ts";
import { wordLanguage } from "./text/word-language.ts";
import { letterKeys } from "./themes/display.ts";
import { useMoves } from "./useMoves.ts";

interface Props {
  readonly table: TableSnapshot<View>;
  readonly play: RoomControls<Move>["play"];
  readonly onNewGame: () => void;
  /** More for the game-over dialog, under the words. */
  readonly result?: ReactNode;
}

/** One game, wherever its table runs. */
export function Play({ table, play, onNewGame, result }: Props): ReactNode {
  const t = useText();
  const { view } = table;
  const { answer, make } = useMoves(play);
  const draft = useDraft(table.id);
  const reading = useReading(view.slots, answer.count);
  const guide = useGuide(table);
  const board = useBoardFocus();
  const box = useRef<HTMLInputElement>(null);
  const hasKeys = useWatched(letterKeys);
  const [typing, setTyping] = useState(false);
  const showsKeys = hasKeys && typing && !view.ending;
  useMoveSounds(table);
  useDialogsAhead(view.latest !== undefined);

  const reveal = useCallback(
    (cell: Cell): void => {
      setTyping(false);
      void make({ type: "reveal", cell });
    },
    [make],
  );

  /** Typing from the board begins a new word, in place of any that was refused. */
  function startGuess(): void {
    box.current?.focus();
    box.current?.select();
  }

  function leaveBox(): void {
    setTyping(false);
    board.focus();
  }

  async function guess(): Promise<void> {
    const { text } = draft;
    if (!(await make({ type: "guess", text }))) return;
    draft.remove(text);
    // The keys make way for the score panel, where the guess has just landed.
    setTyping(false);
  }

  return (
    <div className={styles.play}>
      <TopBar view={view} />
      <Board
        ref={board.ref}
        view={view}
        suggested={guide?.suggested ?? []}
        onReveal={reveal}
        onRead={reading.read}
        onLetterKey={startGuess}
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
            <GameOver view={view} ending={view.ending} onNewGame={onNewGame}>
              {result}
            </GameOver>
          ) : (
            <>
              <GuessBox
                ref={box}
                draft={draft}
                earned={view.mayGuess}
                hasKeys={hasKeys}
                onOpen={() => setTyping(true)}
                onGuess={guess}
                onLeave={leaveBox}
              />
              {view.variant.practice && (
                <SideButton
                  icon="hint"
                  label={t("hint.action")}
                  onClick={() => make({ type: "hint" })}
                />
              )}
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
          draft={draft}
          words={wordLanguage(view.variant)}
          onHide={() => setTyping(false)}
        />
      )}
    </div>
  );
}
