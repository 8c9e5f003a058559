import { hashText, Random } from "#engine/random.ts";
import { botName } from "#games/number8/bots/levels.ts";
import type { Phase } from "#games/number8/rules/phases.ts";
import { phase } from "#games/number8/testing/position.ts";
import type { Character } from "#games/number8/theme/art.ts";
import { HABIT_OF } from "#games/number8/theme/habits.ts";
import { GREEDY, type Match } from "./match.ts";

/** The character that stands for each level. */
const HARD = botName("hard", "lisa");
const MEDIUM = botName("medium", "homer");
const EASY = botName("easy", "maggie");

const SPARRING_GAMES = 600;

export const CAST = Object.keys(HABIT_OF) as Character[];

/** The slowest kinds of phase that a player can design: many small groups, or one huge one. */
const SLOW_PHASES: readonly Phase[] = [
  phase("r2 r2 r2 r2 r3"),
  phase("r2 r2 s2 s2 s3"),
  phase("c2 c2 r2 r3 s2"),
  phase("s2 s2 s2 s2 s3"),
  phase("r5 r6"),
  phase("r11"),
  phase("s5 s4"),
  phase("r2"),
];

export const PAIRINGS = {
  hardVsGreedy: matches("hard greedy", 1000, [HARD, GREEDY]),
  hardVsMedium: matches("hard medium", 500, [HARD, MEDIUM]),
  mediumVsEasy: matches("medium easy", 1000, [MEDIUM, EASY]),
};

export const FOUR_PLAYERS = {
  hardVsGreedy: matches("four hard greedy", 1000, [HARD, GREEDY, GREEDY, GREEDY]),
  hardVsMedium: matches("four hard medium", 100, [HARD, MEDIUM, MEDIUM, MEDIUM]),
  mediumVsEasy: matches("four medium easy", 100, [MEDIUM, EASY, EASY, EASY]),
};

/** Hard against tables of each rival, and each sparring partner against greedy to rate it. */
export const SPARRING = {
  hardVsTwoGreedy: oneAgainst(2, HARD, GREEDY),
  hardVsTwoCounters: oneAgainst(2, HARD, "counter"),
  hardVsTwoBlockers: oneAgainst(2, HARD, "blocker"),
  hardVsThreeCounters: oneAgainst(3, HARD, "counter"),
  hardVsThreeBlockers: oneAgainst(3, HARD, "blocker"),
  counterVsGreedy: oneAgainst(1, "counter", GREEDY),
  blockerVsGreedy: oneAgainst(1, "blocker", GREEDY),
};

export const BASELINE = matches("yardstick", 100, [GREEDY, GREEDY]);

export const CHARACTERS = new Map(
  CAST.map((character) => [
    character,
    matches(character, 75, [botName("hard", character), GREEDY]),
  ]),
);

/** The cast at Hard, shuffled into three tables of four, ten times over. */
export const STYLES: readonly Match[] = Array.from({ length: 10 }, (_, draw) => {
  const cast = new Random({ seed: hashText(`cast ${draw}`) }).shuffle(CAST);
  return [0, 4, 8].map((first) => ({
    seed: `styles ${draw} ${first}`,
    players: cast.slice(first, first + 4).map((character) => botName("hard", character)),
    countsHabits: true,
  }));
}).flat();

/** With Events on, so that some hands hold thirteen cards. */
export const OWN_PHASES: readonly Match[] = matches("own phases", 10, [HARD, MEDIUM]).map(
  (match) => ({ ...match, rules: { phases: SLOW_PHASES, twists: true } }),
);

function oneAgainst(count: number, player: string, rival: string): Match[] {
  const players = [player, ...new Array<string>(count).fill(rival)];
  return matches(players.join(" "), SPARRING_GAMES / players.length, players);
}

function matches(label: string, deals: number, players: readonly string[]): Match[] {
  return Array.from({ length: deals }, (_, deal) => ({ seed: `${label} ${deal}`, players }));
}
