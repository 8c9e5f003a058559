import type { ReactNode } from "react";

/** Marks whoever is in the lead. */
export function Crown({ label }: { readonly label: string }): ReactNode {
  return (
    <svg role="img" aria-label={label} viewBox="0 0 24 20" width="1.4em" height="1.15em">
      <path
        d="M4 18 2 5l6 4 4-7 4 7 6-4-2 13z"
        fill="#ffc93c"
        stroke="#2a1b3d"
        strokeWidth="1.8"
        strokeLinejoin="round"
      />
    </svg>
  );
}
