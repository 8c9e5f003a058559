import type { Journal, RecordedMove } from "#engine/journal.ts";
import { hashText, Random } from "#engine/random.ts";
import { cheapest, type Strategy } from "../bots/choice.ts";
import { number8 } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import type { State } from "../rules/state.ts";
import { afterMoves } from "./position.ts";

export interface PlayedGame {
  readonly journal: Journal<State, Move>;
  readonly end: State;
}

interface Play {
  /** How each seat plays. */
  readonly players: readonly Strategy[];
  /** Made before the players take over. */
  readonly script?: readonly Move[];
  /** The round to stop after, if the game lasts that long. */
  readonly lastRound?: number;
}

/** Plays on from a state, the same way every time, and writes the journal that a room would. */
export function playOut(start: State, { players, script = [], lastRound }: Play): PlayedGame {
  const random = new Random({ seed: hashText(`players ${start.round.cursor.seed}`) });
  const lines: RecordedMove<Move>[] = [];
  let state = start;
  while (state.stage.kind !== "over") {
    if (state.stage.kind === "summary" && state.roundNumber === lastRound) break;
    const [seat = 0] = number8.waitingFor(state);
    const think = state.stage.kind === "playing" ? players[seat] : undefined;
    const move: Move =
      script[lines.length] ??
      (think ? cheapest(think(number8.view(state, seat), random)).move : { type: "ready" });
    lines.push({ kind: "move", table: "table", sequence: lines.length + 1, seat, move, at: 0 });
    state = afterMoves(state, move);
  }
  const opening = { kind: "opening", table: "table", sequence: 0, state: start } as const;
  return { journal: [opening, ...lines], end: state };
}
