import { ROOM_FORMAT, type RoomRecord } from "#engine/room/record.ts";
import { openTable } from "#engine/table.ts";
import { number8 } from "../rules/game.ts";
import type { State } from "../rules/state.ts";
import { position } from "./position.ts";

const NAMES = ["Ann", "Ben", "Christopher", "Dee", "Eve", "Flo"];

/** A room to resume at a chosen moment. The first seats are people, and the rest are bots. */
export function roomAt(state: State, people = 1): RoomRecord {
  const { options } = state;
  const names = NAMES.slice(0, state.standings.length);
  const opening = { id: "table", options, seats: names.length, seed: state.round.cursor.seed };
  return {
    format: ROOM_FORMAT.version,
    id: "room",
    game: number8.id,
    revision: 1,
    options,
    places: names.map((name, seat) =>
      seat < people ? { kind: "person", name } : { kind: "bot", name, bot: "medium:lisa" },
    ),
    tally: names.map(() => 0),
    table: { ...openTable(number8, opening).table, state },
  };
}

/** The fullest table that the screen has to show: five players down, and eleven cards in hand. */
export function crowdedTable(): State {
  return position({
    hands: ["R2 G2 B2 W R5 G6 B7 Y8 Y11 G12 S", "R1 B1", "G1", "Y1 R3 S", "B3 Y3 S", "R12 G3"],
    laid: [
      [],
      ["run Y2 G3 W R5 B6 G7 R8 Y9 B10 G11", "set R4 G4 B4 Y4 W R4"],
      ["run G1 R2 B3 Y4 G5 R6 W B8 G9 R10 B11 Y12"],
      ["set R9 B9 Y9 W", "set G10 Y10 R10", "set R11 R11 B11 W"],
      ["colour B1 B2 B4 B5 B5 B6 W B8 B9 B12"],
      ["set R7 G7 Y7 Y7 R7", "run Y5 Y6 W G8"],
    ],
    discards: "G9 B12",
    completed: [5, 1, 2, 4, 3, 7],
    scores: [85, 240, 175, 120, 135, 40],
    keepScore: true,
    drawn: true,
  });
}
