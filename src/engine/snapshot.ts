import type { Game, Millis, Outcome, Seat } from "./game.ts";
import type { Place, Rematch, RoomRecord, Said } from "./room-record.ts";

export type PublicPlace =
  | { readonly kind: "person"; readonly name: string; readonly awayFor?: Millis }
  | Exclude<Place, { kind: "person" }>;

export interface TableSnapshot<View = unknown> {
  readonly id: string;
  readonly seedHash: string;
  readonly sequence: number;
  readonly waitingFor: readonly Seat[];
  readonly outcome?: Outcome;
  readonly view: View;
}

/** The seats that one device plays, and the one whose secrets it is showing. */
export interface Viewer {
  readonly held: readonly Seat[];
  readonly seat?: Seat;
}

/** All that one device may know of a room. It is sent whole after every change. */
export interface Snapshot<View = unknown> extends Viewer {
  readonly places: readonly PublicPlace[];
  readonly tally: readonly number[];
  readonly replays: number;
  readonly awaitsStart: boolean;
  readonly code?: number;
  readonly table?: TableSnapshot<View>;
  readonly rematch?: Rematch;
  readonly said?: Said;
}

/** Built field by field, so that nothing added to a record is sent by accident. */
export function makeSnapshot(game: Game, room: RoomRecord, viewer: Viewer, now: Millis): Snapshot {
  const { table } = room;
  return {
    held: viewer.held,
    seat: viewer.seat,
    places: room.places.map((place) => makePublic(place, now)),
    tally: room.tally,
    replays: room.replays ?? 0,
    awaitsStart: room.awaitsStart ?? false,
    code: room.code,
    table: table && {
      id: table.id,
      seedHash: table.seedHash,
      sequence: table.sequence,
      waitingFor: game.waitingFor(table.state),
      outcome: table.outcome,
      view: game.view(table.state, viewer.seat),
    },
    rematch: room.rematch,
    said: room.said,
  };
}

function makePublic(place: Place, now: Millis): PublicPlace {
  if (place.kind !== "person") return place;
  const awayFor = place.awaySince === undefined ? undefined : Math.max(0, now - place.awaySince);
  return { kind: "person", name: place.name, awayFor };
}
