import type { RoundFacts } from "./round-facts.ts";

/** What a star is given for. A stop has at most one feat of a kind, so the kind names the star. */
export type Feat =
  | { readonly kind: "win" | "go-out" | "lay-first" | "no-wilds" | "no-takes" | "swoop" }
  | { readonly kind: "lay-eight" | "lay-alone" }
  | { readonly kind: "quick-lay"; readonly turns: number }
  | { readonly kind: "big-lay" | "lay-taken"; readonly cards: number }
  | { readonly kind: "low-score"; readonly points: number }
  | CountedFeat;

interface CountedFeat {
  readonly kind: "hits" | "hit-rivals" | "skips";
  readonly count: number;
}

/** A game as far as it has been played, from the player's seat. */
export interface GameFacts {
  readonly rounds: readonly RoundFacts[];
  readonly result?: "won" | "lost";
}

/** Whether the feat is done. Nothing later in the game can take it back. */
export function isDone(feat: Feat, facts: GameFacts): boolean {
  const { rounds, result } = facts;
  const lays = rounds.flatMap(({ lay }) => lay ?? []);
  switch (feat.kind) {
    case "win":
      return result === "won";
    case "go-out":
      return rounds.some(({ end }) => end?.wentOut);
    case "swoop":
      return rounds.some(({ lay, end, turns }) => end?.wentOut && lay?.turn === turns);
    case "lay-alone":
      return rounds.some(({ lay, end }) => lay && end?.rivalsDown === 0);
    case "lay-first":
      return lays.some(({ wasFirst }) => wasFirst);
    case "no-wilds":
      return lays.some(({ wilds }) => wilds === 0);
    case "no-takes":
      return lays.some(({ takesBefore }) => takesBefore === 0);
    case "lay-eight":
      return lays.some(({ eights }) => eights > 0);
    case "quick-lay":
      return lays.some(({ turn }) => turn <= feat.turns);
    case "big-lay":
      return lays.some(({ cards }) => cards >= feat.cards);
    case "lay-taken":
      return lays.some(({ taken }) => taken >= feat.cards);
    case "hits":
    case "hit-rivals":
    case "skips":
      return countFor(feat, facts) >= feat.count;
    case "low-score":
      return result !== undefined && sum(rounds.map(({ end }) => end?.penalty ?? 0)) <= feat.points;
  }
}

/** How far the player has got with a feat that adds up over the game. */
export function countFor({ kind }: CountedFeat, { rounds }: GameFacts): number {
  return sum(rounds.map((round) => (kind === "hit-rivals" ? round.hitsOnRivals : round[kind])));
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
