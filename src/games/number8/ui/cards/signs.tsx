import type { ReactNode } from "react";
import type { Colour } from "../../rules/cards.ts";

const PATHS: Record<Colour, string> = {
  red: "M12 21.5 3.6 12.8C-.6 8 5.6.4 12 6.6 18.4.4 24.6 8 20.4 12.8z",
  green: "M12 3 22.5 21h-21z",
  blue: "M3.5 3.5h17v17h-17z",
  yellow: "m12 1.5 3.2 6.8 7.3 1-5.4 5.1 1.4 7.4-6.5-3.6-6.5 3.6 1.4-7.4L1.5 9.3l7.3-1z",
};

/** The shape that stands for a colour, so that nobody need tell colours apart. */
export function ColourShape({ colour }: { readonly colour: Colour }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 24 24" fill="currentColor">
      <path d={PATHS[colour]} />
    </svg>
  );
}

/** A barred circle in a square of 24, as in the corner of a Skip. */
export const SKIP_SIGN = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M5.7 5.7l12.6 12.6";

export function SkipSign(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 24 24" fill="none" stroke="currentColor" strokeWidth="4">
      <path d={SKIP_SIGN} />
    </svg>
  );
}
