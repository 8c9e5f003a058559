import { type ReactNode, useCallback } from "react";
import type { RoomControls } from "#engine/room/client.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { useBack } from "#web/frame/back.ts";
import { useObservable } from "#web/observable.ts";
import type { Cell } from "../rules/board.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import { useMoveSounds } from "./audio/useMoveSounds.ts";
import { Board } from "./board/Board.tsx";
import { useBoardFocus } from "./board/useBoardFocus.ts";
import { GameOver } from "./console/GameOver.tsx";
import { GiveUp } from "./console/GiveUp.tsx";
import { GuessBox } from "./console/GuessBox.tsx";
import { HintButton } from "./console/HintButton.tsx";
import { LetterKeys } from "./console/LetterKeys.tsx";
import { Prompt } from "./console/Prompt.tsx";
import { useGuessing } from "./console/useGuessing.ts";
import { useReading } from "./console/useReading.ts";
import { Radar } from "./deck/Radar.tsx";
import { ScorePanel } from "./deck/ScorePanel.tsx";
import { useGuide } from "./guide/useGuide.ts";
import styles from "./Play.module.css";
import { TopBar } from "./TopBar.tsx";
import { listLanguage } from "./text/word-language.ts";
import { letterKeys } from "./themes/display.ts";
import { useMoves } from "./useMoves.ts";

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
