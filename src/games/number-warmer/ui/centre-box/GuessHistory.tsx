import { type ReactNode, useEffect, useRef } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { PlayerName } from "../room/Player.tsx";
import { nameAt, standInTurns } from "../room/players.ts";
import { AwaitedBadge, VerdictBadge } from "../Verdict.tsx";
import styles from "./GuessHistory.module.css";

interface Props {
  readonly snapshot: Snapshot;
  readonly view: View;
  readonly seat: Seat;
  /** That seat's guess, while it awaits its verdict. */
  readonly awaited?: number;
  /** Whether something is drawn over it, in which case it must not take the focus. */
  readonly covered: boolean;
  /** Drawn under the last guess. */
  readonly children?: ReactNode;
}

export function GuessHistory(props: Props): ReactNode {
  const { snapshot, view, seat: own, awaited, covered, children } = props;
  const t = useText();
  const scroller = useRef<HTMLDivElement>(null);
  const turns = view.guesses.map((guess, index) => ({ ...guess, turn: index + 1 }));
  const bySparky = standInTurns(snapshot);

  // The latest guess stays in view when the table grows and when its box shrinks.
  useEffect(() => {
    const box = scroller.current;
    if (!box) return undefined;
    const observer = new ResizeObserver(() => box.scrollTo({ top: box.scrollHeight }));
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <div
      ref={scroller}
      tabIndex={covered ? undefined : 0}
      data-covered={covered}
      className={styles.scroller}
    >
      <table aria-label={t("history.title")}>
        <thead>
          <tr>
            <th>{t("history.player")}</th>
            <th>{t("history.turn")}</th>
            <th>{t("history.guess")}</th>
            <th>{t("history.verdict")}</th>
          </tr>
        </thead>
        <tbody>
          {turns.map(({ turn, seat, number, verdict }) => (
            <tr key={turn} data-seat={seat} data-verdict={verdict}>
              <td className={styles.player}>
                {bySparky.has(turn) ? (
                  <span className={styles.stoodIn}>
                    {t("history.stoodIn", { name: nameAt(snapshot, seat) })}
                  </span>
                ) : (
                  <PlayerName name={nameAt(snapshot, seat)} />
                )}
              </td>
              <td className={styles.turn}>{turn}</td>
              <td className={styles.number}>{number}</td>
              <td>
                <VerdictBadge verdict={verdict} />
              </td>
            </tr>
          ))}
        </tbody>
        {/* The body has only judged guesses. A screen reader gets this one from the status line. */}
        {awaited !== undefined && (
          <tfoot aria-hidden="true">
            <tr data-seat={own}>
              <td className={styles.player}>
                <PlayerName name={nameAt(snapshot, own)} />
              </td>
              <td className={styles.turn}>{turns.length + 1}</td>
              <td className={styles.number}>{awaited}</td>
              <td>
                <AwaitedBadge />
              </td>
            </tr>
          </tfoot>
        )}
      </table>
      {turns.length === 0 && awaited === undefined && (
        <p className={styles.empty}>
          {t("history.empty")} {view.tricky && t("help.tricky")}
        </p>
      )}
      {children}
    </div>
  );
}
