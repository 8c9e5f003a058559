/** A chance as a child would say it: "about `wins` in `tries`". */
export type Odds =
  | { readonly kind: "sure" | "tiny" }
  | { readonly kind: "about"; readonly wins: number; readonly tries: number };

const SURE = 0.97;
const TINY = 1 / 1000;

/** The only fractions used for a chance that is too good to be "1 in" anything. */
const GOOD_ODDS = [
  { wins: 9, tries: 10 },
  { wins: 3, tries: 4 },
  { wins: 2, tries: 3 },
  { wins: 1, tries: 2 },
] as const;

export function oddsOf(chance: number): Odds {
  if (chance >= SURE) return { kind: "sure" };
  if (chance < TINY) return { kind: "tiny" };
  if (chance > 1 / 2) {
    const error = ({ wins, tries }: (typeof GOOD_ODDS)[number]): number =>
      Math.abs(wins / tries - chance);
    const nearest = GOOD_ODDS.reduce((best, each) => (error(each) < error(best) ? each : best));
    return { kind: "about", ...nearest };
  }
  const tries = 1 / chance;
  // More digits would claim more than the model knows.
  const rounded = tries < 20 ? Math.round(tries) : Number(tries.toPrecision(1));
  return { kind: "about", wins: 1, tries: rounded };
}
