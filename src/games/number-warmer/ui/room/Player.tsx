// How a player is shown: their name, and a person's face or an AI's robot.

import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { splitNumber } from "#engine/room/seating/namesakes.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { type Opponent, parseBotName } from "../../opponents.ts";
import { useText } from "../../text/text.ts";
import styles from "./Player.module.css";
import { named } from "./players.ts";

/** A name of more letters than this is set smaller where room is short, and may take two lines. */
const SHORT_NAME = 8;

/** A player's name. If it is cut short, it keeps the number that tells two Anns apart. */
export function PlayerName({ name }: { readonly name: string }): ReactNode {
  const t = useText();
  const { base, suffix } = splitNumber(named(name, t).name);
  return (
    <span translate="no" data-long={base.length > SHORT_NAME} className={styles.name}>
      <bdi>{base}</bdi>
      {suffix}
    </span>
  );
}

interface FaceProps {
  readonly snapshot: Pick<Snapshot, "places">;
  readonly seat: Seat;
  readonly className?: string;
}

/** A player's face: the host has a quiff, a guest has ears and a wink, and an AI is its robot. */
export function Face({ snapshot, seat, className }: FaceProps): ReactNode {
  const place = snapshot.places[seat];
  if (place?.kind === "bot")
    return <Robot opponent={parseBotName(place.bot)?.opponent} className={className} />;
  if (seat !== 0) return <GuestFace className={className} />;
  return (
    <svg aria-hidden="true" viewBox="0 0 64 64" className={className}>
      <g className={styles.host}>
        <path d="M22 16q-2-9 5-13 0 6 5 7 2-5 8-6-2 6 2 12z" fill="#ff5436" />
        <circle cx="32" cy="36" r="25" />
        <path d="M23 30v5m18-5v5" strokeWidth="5.5" />
        <path d="M22 43h20a10 9 0 0 1-20 0z" fill="#ffffff" />
      </g>
    </svg>
  );
}

export function GuestFace({ className }: Pick<FaceProps, "className">): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 64 64" className={className}>
      <g className={styles.guest}>
        <circle cx="13" cy="15" r="9" />
        <circle cx="51" cy="15" r="9" />
        <circle cx="32" cy="36" r="25" />
        <path d="M23 30v5" strokeWidth="5.5" />
        <path d="M36 34q5-5 10 0M22 44q10 10 20 0" fill="none" />
      </g>
    </svg>
  );
}

const INK = "#2a1b3d";

/** Each has its own shape, so that they differ by more than colour. */
const ROBOTS: Record<Opponent, ReactNode> = {
  // A visor, and a lightning bolt for an antenna.
  sparky: (
    <>
      <path d="m35 2-9 11h6l-2 8 10-12h-7z" fill="#ffc93c" strokeWidth="2.4" />
      <rect x="2" y="33" width="60" height="14" rx="5" fill="#ff8a5c" />
      <rect x="8" y="20" width="48" height="40" rx="13" fill="#7fe0c9" />
      <rect x="15" y="28" width="34" height="16" rx="8" fill={INK} />
      <path d="M25 34v4m14-4v4" stroke="#ffffff" strokeWidth="4.5" />
      <path d="M26 50q6 5 12 0" fill="none" />
    </>
  ),
  // A head shaped like a speech bubble.
  chatty: (
    <>
      <path d="m23 17-5-9m23 9 5-9" />
      <circle cx="17" cy="7" r="4" fill="#ff8fb8" />
      <circle cx="47" cy="7" r="4" fill="#ff8fb8" />
      <path
        d="M32 14c16 0 28 8 28 22S48 57 32 57q-6 0-11-1L6 61l4-11q-6-5-6-14c0-14 12-22 28-22z"
        fill="#8fcbff"
      />
      <circle cx="22" cy="31" r="6.5" fill="#ffffff" />
      <circle cx="42" cy="31" r="6.5" fill="#ffffff" />
      <path d="M23 31h0m18 0h0" strokeWidth="5.5" />
      <path d="M24 43h16a8 8 0 0 1-16 0z" fill="#ff8fb8" />
    </>
  ),
  // A bookworm, with spectacles and a bow tie.
  claude: (
    <>
      <path d="M32 14V9" />
      <circle cx="32" cy="6" r="4" fill="#ffffff" />
      <path d="M10 34a22 21 0 0 1 44 0v14q0 6-6 6H16q-6 0-6-6z" fill="#c9aeff" />
      <path d="M4 31h10m36 0h10m-31 0h6" />
      <rect x="13" y="25" width="16" height="14" rx="5" fill="#ffffff" />
      <rect x="35" y="25" width="16" height="14" rx="5" fill="#ffffff" />
      <path d="M18 33q3-4 6 0m16 0q3-4 6 0M27 44q5 4 10 0" fill="none" strokeWidth="2.6" />
      <path d="m21 51 22 11V51L21 62z" fill="#ff5436" strokeWidth="2.6" />
    </>
  ),
};

interface RobotProps {
  readonly opponent?: Opponent;
  readonly className?: string;
}

/** A friendly face for an AI opponent. */
export function Robot({ opponent = "sparky", className }: RobotProps): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 64 64"
      className={className}
      stroke={INK}
      strokeWidth="3"
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      {ROBOTS[opponent]}
    </svg>
  );
}
