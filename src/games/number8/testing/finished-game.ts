import type { Journal, RecordedMove } from "#engine/journal.ts";
import { hashText } from "#engine/random.ts";
import { openTable, type Table } from "#engine/table.ts";
import { chooseMove } from "../bots/medium.ts";
import { number8 } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import type { State } from "../rules/state.ts";
import { afterMoves } from "./position.ts";

export interface FinishedGame {
  readonly table: Table<State>;
  readonly journal: Journal<State, Move>;
}

/** A whole game, the same every time, as a room would have stored it. */
export function finishedGame(seats: number): FinishedGame {
  const options = { keepScore: false, undo: true };
  const opened = openTable(number8, { id: "table", options, seats, seed: hashText("finished") });
  const entries: RecordedMove<Move>[] = [];
  let { state } = opened.table;
  while (!number8.outcome(state)) {
    const [seat = 0] = number8.waitingFor(state);
    const move = chooseMove(number8.view(state, seat));
    entries.push({ kind: "move", table: "table", sequence: entries.length + 1, seat, move, at: 0 });
    state = afterMoves(state, move);
  }
  const outcome = number8.outcome(state);
  return {
    table: { ...opened.table, sequence: entries.length, state, outcome },
    journal: [opened.line, ...entries],
  };
}
