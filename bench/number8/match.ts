import type { Bot } from "#engine/bot.ts";
import { hashText, Random } from "#engine/random.ts";
import { findBot } from "#games/number8/bots/roster.ts";
import { number8 } from "#games/number8/rules/game.ts";
import type { Move } from "#games/number8/rules/moves.ts";
import type { Options } from "#games/number8/rules/options.ts";
import type { View } from "#games/number8/rules/view.ts";
import { greedyMove } from "./greedy.ts";
import { SPARRING_PARTNERS } from "./sparring.ts";
import { countHabits, type HabitCounts } from "./styles.ts";

export const GREEDY = "greedy";
/** The players that only the benchmark has. */
const YARDSTICKS = new Map(Object.entries({ [GREEDY]: greedyMove, ...SPARRING_PARTNERS }));
const NEVER_ABORTED = new AbortController().signal;

/** One deal, played once from each seat: the players move round, and the cards stay. */
export interface Match {
  /** Any text. It seeds the shuffles and the bots' random choices. */
  readonly seed: string;
  readonly players: readonly string[];
  readonly rules?: Pick<Options, "phases" | "twists">;
  readonly countsHabits?: boolean;
}

/** What one player did in a match's games. */
export interface PlayerStats {
  readonly name: string;
  wins: number;
  turns: number;
  /** Processor time, so that a busy machine does not count. */
  thinkingMs: number;
  worstTurnMs: number;
  readonly habitCounts: HabitCounts;
}

export interface MatchResult {
  readonly players: readonly PlayerStats[];
  readonly rounds: number;
}

export async function playMatch(match: Match): Promise<MatchResult> {
  const players = match.players.map(
    (name): PlayerStats => ({
      name,
      wins: 0,
      turns: 0,
      thinkingMs: 0,
      worstTurnMs: 0,
      habitCounts: {},
    }),
  );
  let rounds = 0;
  for (const shift of players.keys()) {
    rounds += await playGame(match, [...players.slice(shift), ...players.slice(0, shift)]);
  }
  return { players, rounds };
}

/** Adds to each seat's statistics, and returns how many rounds the game took. */
async function playGame(match: Match, seated: readonly PlayerStats[]): Promise<number> {
  const options = { keepScore: false, undo: false, ...match.rules };
  const random = new Random({ seed: hashText(`bots ${match.seed}`) });
  let state = number8.setup(options, seated.length, hashText(match.seed));
  let turnMs = 0;
  while (state.stage.kind !== "over") {
    const [seat = 0] = number8.waitingFor(state);
    const player = seated[seat];
    if (!player) throw new RangeError(`Nobody sits at seat ${seat}`);
    const view = number8.view(state, seat);
    const before = processorMs();
    const { move } = await botNamed(player.name)(view, random, NEVER_ABORTED);
    const took = processorMs() - before;

    if (move.type !== "ready") {
      if (move.type === "draw") player.turns++;
      turnMs = took + (move.type === "draw" ? 0 : turnMs);
      player.thinkingMs += took;
      player.worstTurnMs = Math.max(player.worstTurnMs, turnMs);
    }
    if (match.countsHabits) countHabits(player.habitCounts, view, move);
    const played = number8.play(state, seat, move, 0);
    if (!played.ok) throw new Error(`${match.seed}: ${player.name} got ${played.refusal.code}`);
    state = played.value;
  }
  const winner = seated[state.stage.winner];
  if (winner) winner.wins++;
  return state.roundNumber;
}

function botNamed(name: string): Bot<View, Move> {
  const yardstick = YARDSTICKS.get(name);
  if (yardstick) return async (view) => ({ move: yardstick(view) });
  const bot = findBot(name);
  if (!bot) throw new RangeError(`There is no bot named ${name}`);
  return bot;
}

function processorMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}
