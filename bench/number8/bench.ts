import { hashText, Random } from "#engine/random.ts";
import { botName } from "#games/number8/bots/levels.ts";
import type { Character } from "#games/number8/theme/art.ts";
import { HABIT_OF } from "#games/number8/theme/habits.ts";
import { playOnEveryCore } from "../cores.ts";
import { describeRate, type Rate, rateOf, sum } from "../rates.ts";
import { percent, type Report } from "../report.ts";
import type { Match, MatchResult, PlayerStats } from "./match.ts";
import {
  BASELINE,
  CAST,
  CHARACTERS,
  FOUR_PLAYERS,
  OWN_PHASES,
  PAIRINGS,
  SPARRING,
  STYLES,
} from "./schedule.ts";
import { HABIT_MEASURES } from "./styles.ts";

type Pairing = keyof typeof PAIRINGS;
type Row = [string, Report["rows"][string]];

interface Thinking {
  readonly meanMs: number;
  readonly worstMs: number;
}

const TITLES: Record<Pairing, { readonly title: string; readonly target: string }> = {
  hardVsGreedy: { title: "Hard against greedy", target: "at least 80%" },
  hardVsMedium: { title: "Hard against Medium", target: "at least 65%" },
  mediumVsEasy: { title: "Medium against Easy", target: "at least 65%" },
};
const PAIRING_NAMES = Object.keys(TITLES) as Pairing[];

type Bout = keyof typeof SPARRING;

const BOUTS: Record<Bout, { readonly title: string; readonly target: string }> = {
  hardVsTwoGreedy: { title: "Hard against two greedy", target: "over 33%" },
  hardVsTwoCounters: { title: "Hard against two counters", target: "over 33%" },
  hardVsTwoBlockers: { title: "Hard against two blockers", target: "over 33%" },
  hardVsThreeCounters: { title: "Hard against three counters", target: "over 25%" },
  hardVsThreeBlockers: { title: "Hard against three blockers", target: "over 25%" },
  counterVsGreedy: { title: "The counter against greedy", target: "over 50%" },
  blockerVsGreedy: { title: "The blocker against greedy", target: "over 50%" },
};
const BOUT_NAMES = Object.keys(BOUTS) as Bout[];

/** Plays the same bots that players meet, under the default rules unless a row says otherwise. */
export async function benchNumber8(): Promise<Report> {
  const standard = [
    ...Object.values(PAIRINGS),
    ...Object.values(FOUR_PLAYERS),
    ...Object.values(SPARRING),
    ...CHARACTERS.values(),
    STYLES,
    BASELINE,
  ].flat();
  // Shuffled, so that the progress bar moves at an even pace.
  const order = new Random({ seed: hashText("order") }).shuffle([...standard, ...OWN_PHASES]);
  const played = await playOnEveryCore<Match, MatchResult>(
    new URL("./worker.ts", import.meta.url),
    order,
    ({ players }) => players.length,
  );
  const resultsOf = (matches: readonly Match[]): MatchResult[] =>
    matches.flatMap((match) => played.get(match) ?? []);

  const two = mapOf(PAIRING_NAMES, (name) => winRate(resultsOf(PAIRINGS[name])));
  const four = mapOf(PAIRING_NAMES, (name) => winRate(resultsOf(FOUR_PLAYERS[name])));
  const sparring = mapOf(BOUT_NAMES, (name) => winRate(resultsOf(SPARRING[name])));
  const characters = mapOf(CAST, (name) => winRate(resultsOf(CHARACTERS.get(name) ?? [])));
  const wholeCast = winRate(resultsOf([...CHARACTERS.values()].flat()));
  const styles = mapOf(CAST, (name) => styleOf(name, resultsOf(STYLES)));
  const thinking = hardThinking(resultsOf(standard));
  const ownPhaseThinking = hardThinking(resultsOf(OWN_PHASES));
  const yardstick = lengthOf(resultsOf(BASELINE));

  const rows: Row[] = [
    ...PAIRING_NAMES.map((name) => rateRow(TITLES[name].title, two[name], TITLES[name].target)),
    ...PAIRING_NAMES.map((name) =>
      rateRow(
        `${TITLES[name].title}, one against three`,
        four[name],
        name === "hardVsGreedy" ? "at least 37%" : "over 25%",
      ),
    ),
    ...BOUT_NAMES.map((name) => rateRow(BOUTS[name].title, sparring[name], BOUTS[name].target)),
    thinkingRow("Hard's thinking a turn", thinking),
    thinkingRow("The same, on the slowest own phases", ownPhaseThinking),
    [
      "Greedy against itself",
      {
        measured: `${yardstick.rounds.toFixed(1)} rounds, ${yardstick.turns.toFixed(0)} turns`,
        target: "about 9 and 130",
      },
    ],
    rateRow("The whole cast at Hard against greedy", wholeCast, "at least 73%"),
    ...CAST.map((name) => rateRow(`${name} at Hard against greedy`, characters[name], "")),
    ...CAST.map(
      (name): Row => [
        `${name}: ${HABIT_MEASURES[HABIT_OF[name]].label}`,
        {
          measured: percent(styles[name].own),
          target: `over the others' ${percent(styles[name].others)}`,
        },
      ],
    ),
  ];
  return {
    rows: Object.fromEntries(rows),
    figures: {
      games: two.hardVsGreedy.games,
      ...mapOf(PAIRING_NAMES, (name) => two[name].rate),
      twoPlayers: two,
      fourPlayers: four,
      sparring,
      wholeCast,
      characters,
      styles,
      thinking,
      ownPhaseThinking,
      yardstick,
    },
  };
}

function rateRow(title: string, rate: Rate, target: string): Row {
  return [title, { measured: describeRate(rate), target }];
}

function thinkingRow(title: string, { meanMs, worstMs }: Thinking): Row {
  const measured = `${meanMs.toFixed(2)} ms, at worst ${worstMs.toFixed(0)} ms`;
  return [title, { measured, target: "a few ms, at worst 100 ms" }];
}

function hardThinking(results: readonly MatchResult[]): Thinking {
  const names = CAST.map((character) => botName("hard", character));
  const hard = playersIn(results).filter(({ name }) => names.includes(name));
  return {
    meanMs: sum(hard.map(({ thinkingMs }) => thinkingMs)) / sum(hard.map(({ turns }) => turns)),
    worstMs: Math.max(...hard.map(({ worstTurnMs }) => worstTurnMs)),
  };
}

/** How often a character's moves fit its habit, and how often the other characters' moves do. */
function styleOf(
  character: Character,
  results: readonly MatchResult[],
): { own: number; others: number } {
  const shareAmong = (isOwn: boolean): number => {
    const counts = playersIn(results)
      .filter(({ name }) => (name === botName("hard", character)) === isOwn)
      .flatMap(({ habitCounts }) => habitCounts[HABIT_OF[character]] ?? []);
    return sum(counts.map(({ seen }) => seen)) / sum(counts.map(({ chances }) => chances));
  };
  return { own: shareAmong(true), others: shareAmong(false) };
}

/** The length of the average game. */
function lengthOf(results: readonly MatchResult[]): { rounds: number; turns: number } {
  const players = playersIn(results);
  return {
    rounds: sum(results.map(({ rounds }) => rounds)) / players.length,
    turns: sum(players.map(({ turns }) => turns)) / players.length,
  };
}

function playersIn(results: readonly MatchResult[]): PlayerStats[] {
  return results.flatMap(({ players }) => players);
}

function mapOf<Key extends string, Value>(
  keys: readonly Key[],
  valueFor: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;
}

/** The first player's share. A match's games share a deal, so each match counts as one sample. */
function winRate(results: readonly MatchResult[]): Rate {
  const shares = results.map(({ players }) => (players[0]?.wins ?? 0) / players.length);
  return rateOf(shares, sum(results.map(({ players }) => players.length)));
}
