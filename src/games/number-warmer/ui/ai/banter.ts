import type { Seat } from "#engine/game.ts";
import { hashText, Random } from "#engine/random.ts";
import type { TextKey } from "#web/text/text.ts";
import type { View } from "../../rules/game.ts";
import type Words from "../../text/en.json";

/** No line is heard twice in this many games running. */
export const GAMES_REMEMBERED = 5;

export type Situation = keyof typeof Words.banter;
export type Line = TextKey<typeof Words.banter>;

/** The lines of the latest games, oldest first, each under the sequence at which it was said. */
export type Heard = { table: string; lines: Record<string, string> }[];

export interface Moment {
  readonly table: string;
  readonly sequence: number;
  /** Best first. Empty when Sparky has nothing to joke about. */
  readonly situations: readonly Situation[];
}

/** Sparky jokes after the verdict on its own guess, and when the other player wins. */
export function situationsIn({ guesses, tricky, revealed }: View, sparkysSeat: Seat): Situation[] {
  const last = guesses.at(-1);
  if (last?.verdict === "CORRECT") return [last.seat === sparkysSeat ? "won" : "lost"];
  if (revealed || last?.seat !== sparkysSeat) return [];
  const fitting = (
    { "FIRST GUESS": "opening", WARMER: "warmer", COLDER: "colder", SAME: "same" } as const
  )[last.verdict];
  const aside = tricky ? (["tricky", "any"] as const) : (["any"] as const);
  // The jokes about SAME hint at a halfway number, and one number guessed twice has none.
  if (last.number === guesses.at(-2)?.number) return [...aside];
  // A change of subject at every third guess keeps the jokes about the weather fresh.
  return guesses.length % 3 === 0 && fitting !== "same" ? [...aside, fitting] : [fitting, ...aside];
}

/** The same moment always gets the same line. When all are used up, silence beats a repeat. */
export function lineFor(
  { table, sequence, situations }: Moment,
  heard: Heard,
  numbersOf: (situation: Situation) => readonly string[],
): Line | undefined {
  const said = heard.find((game) => game.table === table)?.lines[sequence];
  const used = new Set(heard.flatMap(({ lines }) => Object.values(lines)));
  const fitting = situations.map((situation) =>
    numbersOf(situation).map((number) => `${situation}.${number}` as Line),
  );
  if (said) return fitting.flat().find((line) => line === said);
  const fresh = fitting
    .map((lines) => lines.filter((line) => !used.has(line)))
    .find((lines) => lines.length > 0);
  return fresh && new Random({ seed: hashText(`${table}/${sequence}`) }).pick(fresh);
}

export function remember(
  { table, sequence }: Omit<Moment, "situations">,
  line: Line,
  heard: Heard,
): Heard {
  const lines = { ...heard.find((game) => game.table === table)?.lines, [sequence]: line };
  const others = heard.filter((game) => game.table !== table);
  return [...others, { table, lines }].slice(-GAMES_REMEMBERED);
}
