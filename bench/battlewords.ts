import { makeBoard } from "#games/battlewords/boards/make-board.ts";
import { PLAIN_RULES, type RulesChoice } from "#games/battlewords/boards/rules-choice.ts";
import { chosenSeed } from "#games/battlewords/boards/seed.ts";
import { after, solve } from "#games/battlewords/review/par.ts";
import { game } from "#games/battlewords/rules/game.ts";
import type { Move } from "#games/battlewords/rules/moves.ts";
import { scoreOf } from "#games/battlewords/rules/score.ts";
import { endingOf, type State } from "#games/battlewords/rules/state.ts";
import { chanceOf } from "#games/battlewords/solver/model.ts";
import { CERTAIN } from "#games/battlewords/solver/solver.ts";
import { WordList } from "#games/battlewords/solver/word-list.ts";
import { readBuiltInList } from "#games/battlewords/words/from-disk.ts";
import { percent, type Report } from "./report.ts";

const STANDARD_BOARDS = 500;

interface Trial {
  readonly boards: number;
  readonly change: Partial<RulesChoice>;
}

/** Each differs from the standard rules only as it says. The solver is slower on Hard. */
const VARIANTS: Record<string, Trial> = {
  fourth_grade: { boards: 60, change: { list: "fourth_grade" } },
  wordlist: { boards: 60, change: { list: "wordlist" } },
  spanish: { boards: 60, change: { list: "spanish" } },
  french: { boards: 60, change: { list: "french" } },
  "Too Easy": { boards: 60, change: { mode: "too-easy" } },
  Easy: { boards: 60, change: { difficulty: "easy" } },
  Hard: { boards: 30, change: { difficulty: "hard" } },
  "spacer 0": { boards: 60, change: { spacer: 0 } },
  "spacer 2": { boards: 60, change: { spacer: 2 } },
  crossword: { boards: 60, change: { crossword: true } },
  "Hard crossword": { boards: 30, change: { difficulty: "hard", crossword: true } },
};

interface Series {
  readonly boards: number;
  readonly meanScore: number;
  /** Half the width of the mean's 95% interval. */
  readonly margin: number;
  readonly meanWrongGuesses: number;
  /** Games that ended with a word unsolved. */
  readonly unfinished: number;
  /** Processor time a board, with the rules' own. */
  readonly meanMs: number;
  readonly worstMs: number;
  /** Of the guesses that were not certain: their mean chance, and the share that were right. */
  readonly calibration: { readonly expected: number; readonly right: number };
}

export async function benchBattleWords(): Promise<Report> {
  const standard = playSeries(PLAIN_RULES, STANDARD_BOARDS);
  const rows: Report["rows"] = {
    "Classic, Normal, spacer 1": {
      measured: describe(standard),
      target: "42.5 or more, in well under a second",
    },
  };
  const variants: Record<string, Series> = {};
  for (const [name, { boards, change }] of Object.entries(VARIANTS)) {
    variants[name] = playSeries({ ...PLAIN_RULES, ...change }, boards);
    rows[name] = { measured: describe(variants[name]) };
  }
  return { rows, figures: { ...standard, variants } };
}

function playSeries(rules: RulesChoice, boards: number): Series {
  const entries = readBuiltInList(rules.list);
  const words = new WordList(entries.map(({ word }) => word));
  const games = Array.from({ length: boards }, (_, board) => {
    // The solver was tuned on other seeds than these.
    const seed = chosenSeed(`bench ${board}`);
    const opening = game.setup(makeBoard({ ...rules, seed }, entries), 1, "");
    const start = process.cpuUsage();
    const { moves, end } = solve(opening, words);
    const { user, system } = process.cpuUsage(start);
    return { end, ms: (user + system) / 1000, risks: risksIn(opening, moves, words) };
  });
  const scores = games.map(({ end }) => scoreOf(end));
  const meanScore = mean(scores);
  const variance = mean(scores.map((score) => (score - meanScore) ** 2));
  const risks = games.flatMap((played) => played.risks);
  return {
    boards,
    meanScore,
    margin: 1.96 * Math.sqrt(variance / (boards - 1)),
    meanWrongGuesses: mean(games.map(({ end }) => end.wrongGuesses.length)),
    unfinished: games.filter(({ end }) => endingOf(end) !== "all-solved").length,
    meanMs: mean(games.map(({ ms }) => ms)),
    worstMs: Math.max(...games.map(({ ms }) => ms)),
    calibration: {
      expected: mean(risks.map(({ chance }) => chance)),
      right: mean(risks.map(({ isRight }) => Number(isRight))),
    },
  };
}

interface Risk {
  readonly chance: number;
  readonly isRight: boolean;
}

function risksIn(opening: State, moves: readonly Move[], words: WordList): Risk[] {
  const risks: Risk[] = [];
  let state = opening;
  for (const move of moves) {
    const chance = move.type === "guess" ? chanceOf(game.view(state, 0), words, move.text) : 1;
    state = after(state, move);
    if (chance < CERTAIN) risks.push({ chance, isRight: state.latest?.kind === "right" });
  }
  return risks;
}

function describe(series: Series): string {
  const { boards, meanScore, margin, unfinished, meanMs, worstMs, calibration } = series;
  return [
    `${meanScore.toFixed(2)} ± ${margin.toFixed(2)} on ${boards} boards, ${unfinished} unfinished`,
    `${meanMs.toFixed(0)} ms, at worst ${worstMs.toFixed(0)}`,
    `guesses given ${percent(calibration.expected)} were ${percent(calibration.right)} right`,
  ].join("; ");
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
