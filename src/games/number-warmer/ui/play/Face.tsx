import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { parseBotName } from "../../opponents.ts";
import { Robot } from "../ai/Robot.tsx";
import styles from "./Face.module.css";

interface Props {
  readonly snapshot: Pick<Snapshot, "places">;
  readonly seat: Seat;
  readonly className?: string;
}

/** A player's face: the host has a quiff, a guest has ears and a wink, and an AI is its robot. */
export function Face({ snapshot, seat, className }: Props): ReactNode {
  const place = snapshot.places[seat];
  if (place?.kind === "bot")
    return <Robot opponent={parseBotName(place.bot)?.opponent} className={className} />;
  return (
    <svg aria-hidden="true" viewBox="0 0 64 64" className={className}>
      {seat === 0 ? (
        <g className={styles.host}>
          <path d="M22 16q-2-9 5-13 0 6 5 7 2-5 8-6-2 6 2 12z" fill="#ff5436" />
          <circle cx="32" cy="36" r="25" />
          <path d="M23 30v5m18-5v5" strokeWidth="5.5" />
          <path d="M22 43h20a10 9 0 0 1-20 0z" fill="#ffffff" />
        </g>
      ) : (
        <g className={styles.guest}>
          <circle cx="13" cy="15" r="9" />
          <circle cx="51" cy="15" r="9" />
          <circle cx="32" cy="36" r="25" />
          <path d="M23 30v5" strokeWidth="5.5" />
          <path d="M36 34q5-5 10 0M22 44q10 10 20 0" fill="none" />
        </g>
      )}
    </svg>
  );
}
