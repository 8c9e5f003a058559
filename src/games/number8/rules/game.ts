import type { Game, Seat } from "#engine/game.ts";
import { accept, refuse } from "#engine/result.ts";
import { type Move, move } from "./moves.ts";
import { type Options, options } from "./options.ts";
import { phaseAfter } from "./phases.ts";
import type { Ruling } from "./refusals.ts";
import type { Round } from "./round.ts";
import { settle } from "./scoring.ts";
import { dealNextRound, type State, startGame } from "./state.ts";
import { discard, draw, hit, layDown, undo } from "./turn.ts";
import { phaseUnderTwist } from "./twists.ts";
import { makeView, type View } from "./view.ts";

export const number8: Game<Options, State, Move, View> = {
  id: "number8",
  version: 1,
  options,
  move,
  setup: startGame,
  play,
  view: makeView,
  waitingFor,
  acknowledgement: ({ stage }) => (stage.kind === "summary" ? { type: "ready" } : undefined),
  outcome: ({ stage }) => (stage.kind === "over" ? { winners: [stage.winner] } : undefined),
};

function play(state: State, seat: Seat, move: Move): Ruling<State> {
  const { stage } = state;
  if (stage.kind === "over") return refuse("game-over");
  if (stage.kind === "summary") {
    if (move.type !== "ready") return refuse("round-over");
    if (!waitingFor(state).includes(seat)) return refuse("already-ready");
    const waiting = { ...state, stage: { ...stage, ready: [...stage.ready, seat] } };
    return accept(waitingFor(waiting).length > 0 ? waiting : dealNextRound(waiting));
  }
  if (seat !== state.round.turn.seat) return refuse("not-your-turn");
  const round = playInTurn(state, move);
  return round.ok ? accept(settle({ ...state, round: round.value })) : round;
}

function playInTurn({ round, phases, standings, options }: State, move: Move): Ruling<Round> {
  switch (move.type) {
    case "draw":
      return draw(round, move.from);
    case "lay": {
      const phase = phaseAfter(phases, standings[round.turn.seat]?.completed ?? 0);
      return layDown(round, phaseUnderTwist(phase, round.twist), move);
    }
    case "hit":
      return hit(round, move);
    case "undo":
      return options.undo ? undo(round) : refuse("undo-is-off");
    case "discard":
      return discard(round, move);
    case "ready":
      return refuse("round-not-over");
  }
}

function waitingFor({ stage, round, standings }: State): Seat[] {
  switch (stage.kind) {
    case "playing":
      return [round.turn.seat];
    case "summary":
      return [...standings.keys()].filter((seat) => !stage.ready.includes(seat));
    case "over":
      return [];
  }
}
