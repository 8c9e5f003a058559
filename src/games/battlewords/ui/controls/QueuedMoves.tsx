import { type ReactNode, use } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { cellName } from "../board/cells.ts";
import { ringName } from "../board/radar-text.ts";
import { InLesson } from "../page/in-lesson.ts";
import styles from "./QueuedMoves.module.css";

/** As many as fit on one line of a phone. */
const MOST_SHOWN = 4;

interface Props {
  readonly view: View;
  readonly queued: readonly Move[];
}

/** Says that the game is waiting for the server, and lists the moves that it is holding. */
export function QueuedMoves({ view, queued }: Props): ReactNode {
  const t = useText();
  const inLesson = use(InLesson);
  const count = queued.length;

  function nameOf(move: Move): string | undefined {
    switch (move.type) {
      case "reveal":
        return cellName(move.cell);
      case "guess":
        return move.text.trim().toUpperCase();
      case "choose": {
        const ring = view.rings?.find(({ id }) => id === move.ring);
        return ring && ringName(ring, view.rings ?? [], t);
      }
      case "hint":
        return t("hint.action");
      case "give-up":
        return t(inLesson ? "skip.action" : "giveUp.action");
    }
  }

  // Earlier taps give way first, because the board numbers those too.
  const isLeftOff = ({ type }: Move, index: number): boolean =>
    type === "reveal" && index < count - MOST_SHOWN;

  return (
    <div className={styles.queue}>
      <b>
        <Icon name="clock" size="1.05em" />
        {t("queue.waiting", { count })}
      </b>{" "}
      <ol translate="no">
        {queued.map((move, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a move has nothing but its turn
          <li key={index} className={isLeftOff(move, index) ? "for-screen-readers" : undefined}>
            <i>{index + 1}</i> {nameOf(move)}{" "}
          </li>
        ))}
      </ol>
      <small>{t("queue.stay", { count })}</small>
    </div>
  );
}
