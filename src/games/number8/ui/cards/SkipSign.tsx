import type { ReactNode } from "react";

/** A barred circle in a square of 24, as in the corner of a Skip. */
export const SKIP_SIGN = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M5.7 5.7l12.6 12.6";

export function SkipSign(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 24 24" fill="none" stroke="currentColor" strokeWidth="4">
      <path d={SKIP_SIGN} />
    </svg>
  );
}
