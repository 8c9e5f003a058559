import type { Seat } from "#engine/game.ts";
import { hashText, Random } from "#engine/random.ts";
import type { TextKey } from "#web/text/text.ts";
import type { View } from "../../rules/game.ts";
import type Words from "../../text/en.json";

/** No joke is told twice within this many games. */
export const GAMES_REMEMBERED = 5;

type Situation = keyof typeof Words.banter;
export type Joke = TextKey<typeof Words.banter>;

/** The latest games, oldest first. `lines` holds each one's jokes, by their sequence numbers. */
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
  // The jokes about SAME say that the number is halfway, which a repeated guess does not show.
  if (last.number === guesses.at(-2)?.number) return [...aside];
  // Every third guess changes the subject, so that the jokes are not all about the verdict.
  return guesses.length % 3 === 0 && fitting !== "same" ? [...aside, fitting] : [fitting, ...aside];
}

/** The same moment always gets the same joke, and none once all that fit have been told. */
export function jokeFor(
  { table, sequence, situations }: Moment,
  heard: Heard,
  numbersOf: (situation: Situation) => readonly string[],
): Joke | undefined {
  const said = heard.find((game) => game.table === table)?.lines[sequence];
  const used = new Set(heard.flatMap(({ lines }) => Object.values(lines)));
  const fitting = situations.map((situation) =>
    numbersOf(situation).map((number) => `${situation}.${number}` as Joke),
  );
  if (said) return fitting.flat().find((joke) => joke === said);
  const untold = fitting
    .map((jokes) => jokes.filter((joke) => !used.has(joke)))
    .find((jokes) => jokes.length > 0);
  return untold && new Random({ seed: hashText(`${table}/${sequence}`) }).pick(untold);
}

export function remember(
  { table, sequence }: Omit<Moment, "situations">,
  joke: Joke,
  heard: Heard,
): Heard {
  const lines = { ...heard.find((game) => game.table === table)?.lines, [sequence]: joke };
  const others = heard.filter((game) => game.table !== table);
  return [...others, { table, lines }].slice(-GAMES_REMEMBERED);
}
