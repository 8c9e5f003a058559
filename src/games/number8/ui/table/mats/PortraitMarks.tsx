import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { View } from "../../../rules/view.ts";
import { useText } from "../../../text/text.ts";
import { SKIP_SIGN } from "../../cards/signs.tsx";
import type { SeatedPlayer } from "../../players.ts";
import styles from "./PortraitMarks.module.css";

interface Props {
  readonly view: View;
  readonly player: SeatedPlayer;
}

/** Over a player's portrait: a crown while they lead, and a sign while a Skip waits for them. */
export function PortraitMarks({ view, player }: Props): ReactNode {
  const t = useText();
  return (
    <>
      {leaders(view).includes(player.seat) && (
        <svg
          role="img"
          aria-label={t("table.leading")}
          viewBox="0 0 24 20"
          className={styles.crown}
          data-sign="crown"
        >
          <path d="M4 18 2 5l6 4.5L12 2l4 7.5L22 5l-2 13z" />
        </svg>
      )}
      {player.skipWaiting && (
        <svg
          role="img"
          aria-label={t("table.skipWaiting")}
          viewBox="0 0 24 24"
          className={styles.skip}
          data-sign="skip"
        >
          <path d={SKIP_SIGN} stroke="var(--ink)" strokeWidth="4.5" />
          <path d={SKIP_SIGN} stroke="var(--red)" strokeWidth="2.5" />
        </svg>
      )}
    </>
  );
}

/** Who is furthest through the phases, and then lowest in score. Nobody leads if all are level. */
export function leaders({ players }: Pick<View, "players">): Seat[] {
  const furthest = Math.max(...players.map(({ completed }) => completed));
  const front = [...players.entries()].filter(([, { completed }]) => completed === furthest);
  const lowest = Math.min(...front.map(([, { score }]) => score));
  const seats = front.filter(([, { score }]) => score === lowest).map(([seat]) => seat);
  return seats.length < players.length ? seats : [];
}
