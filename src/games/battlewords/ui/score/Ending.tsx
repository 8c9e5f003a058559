import { type ReactNode, use, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { parseSeedQuery } from "../../boards/seed-query.ts";
import { useText } from "../../text/text.ts";
import { LINK_KEY } from "../../words/own/link-key.ts";
import { GameOver } from "../lazy.ts";
import { useIsSolo } from "../new-board/useNewBoard.ts";
import { InLesson } from "../page/in-lesson.ts";
import { allResults } from "../record/results.ts";
import styles from "./Ending.module.css";
import type { FinishedGame } from "./GameOver.tsx";

interface Props extends FinishedGame {
  readonly onNewGame: () => void;
  /** What the button for `onNewGame` says, if not the usual. */
  readonly nextLabel?: string;
}

/**
 * The game-over dialog, and once that is closed, buttons in the guess box's place. The buttons are
 * not among the extras, so that a player can go on even if those cannot be downloaded.
 */
export function Ending({ onNewGame, nextLabel, ...game }: Props): ReactNode {
  const t = useText();
  const isSolo = useIsSolo();
  const inLesson = use(InLesson);
  const [isOpen, setIsOpen] = useState(() => !hasLinkToOpen());
  const [recorded] = useState(() => allResults().length);
  const newGame = (
    <Button primary onClick={onNewGame}>
      {nextLabel ?? t(inLesson ? "nextBoard" : isSolo ? "newGame" : "normalGame")}
    </Button>
  );

  if (isOpen)
    return (
      <GameOver {...game} recorded={recorded} newGame={newGame} onClose={() => setIsOpen(false)} />
    );
  return (
    <div className={styles.actions}>
      <Button autoFocus onClick={() => setIsOpen(true)}>
        {t("results")}
      </Button>
      {newGame}
    </div>
  );
}

/** An earlier game's result must not cover the seed or word list that a link has just brought. */
function hasLinkToOpen(): boolean {
  return location.hash.startsWith(LINK_KEY) || parseSeedQuery(location.search) !== undefined;
}
