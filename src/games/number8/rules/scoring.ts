import type { Seat } from "#engine/game.ts";
import { penalty } from "./cards.ts";
import type { Ending } from "./round.ts";
import type { Standing, State } from "./state.ts";
import { hasLaidDown } from "./turn.ts";
import { rulesUnder } from "./twists.ts";

/** Closes the round if it has ended: moves players on, counts penalties and looks for a winner. */
export function settle(state: State): State {
  const ending = winAtOnce(state) ?? state.round.ending;
  if (!ending) return state;
  return state.tied.length > 0 ? settleTieBreak(state, ending) : settleRound(state, ending);
}

/** Unless the table keeps score, laying down the last phase wins on the spot. */
function winAtOnce({ options, phases, standings, round }: State): Ending | undefined {
  const { seat } = round.turn;
  const onLastPhase = standings[seat]?.completed === phases.length - 1;
  const wins = !options.keepScore && onLastPhase && hasLaidDown(round, seat);
  return wins ? { kind: "laid-last-phase", seat } : undefined;
}

function settleRound(state: State, ending: Ending): State {
  const { round } = state;
  const penalties = round.hands.map((hand) =>
    state.options.keepScore ? hand.reduce((sum, card) => sum + penalty(card), 0) : 0,
  );
  const leapt = whoLeaps(state, ending);
  const standings = state.standings.map(({ completed, score }, seat) => ({
    completed: completed + (hasLaidDown(round, seat) ? 1 : 0) + (seat === leapt ? 1 : 0),
    score: score + (penalties[seat] ?? 0),
  }));
  const summary = { ending, penalties, ...(leapt !== undefined && { leapt }) };
  const best = bestFinishers(standings, state.phases.length);
  const [winner] = best;
  return winner !== undefined && best.length === 1
    ? { ...state, standings, stage: { kind: "over", summary, winner } }
    : { ...state, standings, tied: best, stage: { kind: "summary", summary, ready: [] } };
}

/** The seat that moves on two phases, if any. The last phase cannot be leapt. */
function whoLeaps({ round, standings, phases }: State, ending: Ending): Seat | undefined {
  if (ending.kind !== "went-out" || !rulesUnder(round.twist).outLeaps) return undefined;
  const landing = (standings[ending.seat]?.completed ?? 0) + 2;
  return landing < phases.length ? ending.seat : undefined;
}

/** The tied players replay the last phase until one of them goes out. Totals no longer matter. */
function settleTieBreak(state: State, ending: Ending): State {
  const summary = { ending, penalties: state.standings.map(() => 0) };
  return ending.kind === "went-out"
    ? { ...state, stage: { kind: "over", summary, winner: ending.seat } }
    : { ...state, stage: { kind: "summary", summary, ready: [] } };
}

/** The seats with the lowest total among those who have finished the last phase. */
function bestFinishers(standings: readonly Standing[], phases: number): Seat[] {
  const finishers = standings.filter(({ completed }) => completed === phases);
  const lowest = Math.min(...finishers.map(({ score }) => score));
  return standings.flatMap(({ completed, score }, seat) =>
    completed === phases && score === lowest ? [seat] : [],
  );
}
