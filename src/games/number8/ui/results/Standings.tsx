import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { phaseIndex } from "../../rules/phases.ts";
import type { Stage, Summary } from "../../rules/state.ts";
import { hasLaidDown } from "../../rules/turn.ts";
import type { View } from "../../rules/view.ts";
import { type Text, useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { PhasePreview } from "../cards/PhasePreview.tsx";
import type { SeatedPlayer } from "../players.ts";
import styles from "./Standings.module.css";

export type Ended = Exclude<Stage, { kind: "playing" }>;

interface Props {
  readonly view: View;
  readonly stage: Ended;
  readonly players: readonly SeatedPlayer[];
  /** The seats that are shown what their next phase asks for. */
  readonly previewFor?: readonly Seat[];
  /** Who laid down, if the round is an earlier one than the view shows. */
  readonly laidDown?: readonly Seat[];
}

/** Everyone's progress through the phases, the leader first. */
export function Standings({ view, stage, players, previewFor = [], laidDown }: Props): ReactNode {
  const t = useText();
  const isDown = (seat: Seat): boolean => laidDown?.includes(seat) ?? hasLaidDown(view, seat);
  return (
    <ol className={styles.standings}>
      {ranked(players, stage).map((player) => (
        <li
          key={player.seat}
          data-moved={stage.kind === "over" ? stage.winner === player.seat : isDown(player.seat)}
        >
          <Avatar character={player.character} />
          <div className={styles.who}>
            <bdi translate="no">{player.name}</bdi>
            <div aria-hidden="true" className={styles.track}>
              {[...view.phases.keys()].map((phase) => (
                <i key={phase} data-done={phase < player.completed} />
              ))}
            </div>
            <span>{progressText(t, view, stage, player, isDown(player.seat))}</span>
          </div>
          {view.keepScore && (
            <div className={styles.score}>
              <b>{t("table.points", { count: player.score })}</b>
              {t("results.penalty", { count: stage.summary.penalties[player.seat] })}
            </div>
          )}
          {previewFor.includes(player.seat) && (
            <div className={styles.next}>
              <PhasePreview
                phases={view.phases}
                index={phaseIndex(view.phases, player.completed)}
              />
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}

export function ranked(players: readonly SeatedPlayer[], stage: Ended): SeatedPlayer[] {
  const won = ({ seat }: SeatedPlayer): number =>
    Number(stage.kind === "over" && stage.winner === seat);
  return players.toSorted(
    (a, b) => won(b) - won(a) || b.completed - a.completed || a.score - b.score,
  );
}

export function progressText(
  t: Text,
  view: View,
  stage: Ended,
  player: SeatedPlayer,
  isDown = hasLaidDown(view, player.seat),
): string {
  const { seat, completed } = player;
  if (completed === view.phases.length) return t("results.finished");
  const number = phaseIndex(view.phases, completed) + 1;
  if (stage.kind === "over") return t("results.reached", { number });
  if (stage.summary.leapt === seat) return t("results.leaps", { number });
  return t(isDown ? "results.movesOn" : "results.staysOn", { number });
}

export function endingHeadline(
  t: Text,
  { ending }: Summary,
  players: readonly SeatedPlayer[],
): string {
  return t(`results.${ending.kind}`, {
    name: "seat" in ending ? players[ending.seat]?.name : undefined,
  });
}
