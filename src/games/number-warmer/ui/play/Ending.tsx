import { type ReactNode, useEffect, useRef } from "react";
import type { Millis } from "#engine/game.ts";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { focusIfLost } from "#web/frame/focus.ts";
import { useDelayPassed } from "#web/state/useDelayPassed.ts";
import { useText } from "../../text/text.ts";
import styles from "./Ending.module.css";

/** NEW GAME appears where Guess was, so at first it ignores a tap that was meant for that. */
const SETTLING_TIME: Millis = 700;

interface Props {
  /** Whether the game ended while it was on this screen. */
  readonly isFresh: boolean;
  readonly showsHistory: boolean;
  readonly onShowHistory: (showsHistory: boolean) => void;
  readonly onReview: () => void;
  /** Missing if there is nobody to play again with. */
  readonly onNewGame?: () => void;
  /** Whether NEW GAME has been pressed, and the server has yet to answer. */
  readonly isDealing: boolean;
  /** A question or an offer. */
  readonly children: ReactNode;
}

/** What takes the guess box's place after a game: the next one, and two ways to look back. */
export function Ending(props: Props): ReactNode {
  const { isFresh, showsHistory, onShowHistory, onReview, onNewGame, isDealing, children } = props;
  const t = useText();
  const group = useRef<HTMLFieldSetElement>(null);
  const hasSettled = useDelayPassed(SETTLING_TIME) || !isFresh;
  // The focus stops one Tab short of NEW GAME, so that a second Enter starts nothing.
  useEffect(() => focusIfLost(group.current), []);

  return (
    <fieldset ref={group} tabIndex={-1} aria-label={t("end.title")} className={styles.ending}>
      {onNewGame && (
        <Button
          primary
          disabled={!hasSettled}
          aria-busy={isDealing}
          className={styles.again}
          onClick={onNewGame}
        >
          <Icon name="again" size="1em" strokeWidth={3} />
          {t("play.newGame")}
        </Button>
      )}
      <div className={styles.back}>
        <Button onClick={() => onShowHistory(!showsHistory)}>
          {t(showsHistory ? "end.result" : "end.history")}
        </Button>
        <Button className={styles.review} onClick={onReview}>
          {t("end.review")}
        </Button>
      </div>
      {children}
      {/* Scripts read whose turn it is from this button, so it outlasts the guess box. */}
      <button type="button" disabled className="for-screen-readers">
        {t("play.guess")}
      </button>
    </fieldset>
  );
}
