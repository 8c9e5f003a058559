import type { ReactNode } from "react";
import type { Opponent } from "../../opponents.ts";

const INK = "#2a1b3d";

/** Each has its own outline as well as its own colour. */
const FACES: Record<Opponent, ReactNode> = {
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
  // A speech bubble of a head, in mid-sentence.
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

interface Props {
  readonly opponent?: Opponent;
  readonly className?: string;
}

/** A friendly face for an AI opponent. */
export function Robot({ opponent = "sparky", className }: Props): ReactNode {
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
      {FACES[opponent]}
    </svg>
  );
}
