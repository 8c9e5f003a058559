import { type ReactNode, use, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { parseSeedQuery } from "../../boards/seed-query.ts";
import type { Ending } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { LINK_KEY } from "../../words/own/link.ts";
import { ResultDialog } from "../dialogs/ResultDialog.tsx";
import { NewBoard } from "../new-board/useNewBoard.ts";
import styles from "./GameOver.module.css";

interface Props {
  readonly view: View;
  readonly ending: Ending;
  readonly onNewGame: () => void;
  /** More for the result dialog. */
  readonly children?: ReactNode;
  readonly appendix?: ReactNode;
}

/** Takes the guess box's place, with the result open over it until the player looks behind. */
export function GameOver({ view, ending, onNewGame, children, appendix }: Props): ReactNode {
  const t = useText();
  const isSolo = use(NewBoard) !== undefined;
  const [showsResult, setShowsResult] = useState(() => !linkIsWaiting());
  if (showsResult) {
    const close = (): void => setShowsResult(false);
    return (
      <ResultDialog
        view={view}
        ending={ending}
        appendix={appendix}
        onNewGame={onNewGame}
        onClose={close}
      >
        {children}
      </ResultDialog>
    );
  }
  return (
    <div className={styles.actions}>
      <Button autoFocus onClick={() => setShowsResult(true)}>
        {t("results")}
      </Button>
      <Button primary onClick={onNewGame}>
        {t(isSolo ? "newGame" : "normalGame")}
      </Button>
    </div>
  );
}

/** The result of an earlier game must not cover what a link has brought. */
function linkIsWaiting(): boolean {
  return location.hash.startsWith(LINK_KEY) || parseSeedQuery(location.search) !== undefined;
}
