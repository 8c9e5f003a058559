import type { Game, Millis, Outcome, Seat } from "../game.ts";
import { type Clocks, timeOfMove } from "../game-time.ts";
import type { Kit } from "../kit.ts";
import type { Table } from "../table.ts";
import { isRelaxed, mayGuestsDeal, seatsAwaited } from "./pace/pace.ts";
import { type Recap, recapFor } from "./pace/recap.ts";
import type {
  LatestRemark,
  Pace,
  Person,
  Place,
  PreviousGame,
  Rematch,
  RoomRecord,
} from "./record.ts";
import { type Admission, describeWatch, type WatchDetails } from "./watching.ts";

export interface PublicPerson
  extends Omit<Person, "key" | "deviceKeys" | "awaySince" | "via" | "onScreenVia"> {
  readonly awayFor?: Millis;
}

export type PublicPlace = PublicPerson | Exclude<Place, Person>;

export interface TableSnapshot<View = unknown> {
  readonly id: string;
  readonly seedHash: string;
  readonly sequence: number;
  readonly waitingFor: readonly Seat[];
  readonly outcome?: Outcome;
  readonly standInMoves?: Table["standInMoves"];
  readonly standInRounds?: Table["standInRounds"];
  /** The date was set back during an unmeasured wait, so the recorded time is too short. */
  readonly isUntimed?: true;
  readonly unranked?: Table["unranked"];
  readonly view: View;
}

/** Whom a snapshot is for. */
export interface Viewer {
  /** The seats that the device plays. A watcher holds none. */
  readonly held: readonly Seat[];
  /** The held seat whose secrets it is showing. Without one it gets the game's public view. */
  readonly seat?: Seat;
  /** Only for a watcher who came by the room's watch link or its code. */
  readonly watcher?: Admission;
}

/** All that one device may know of a room. After each change it is sent whole, or as a patch. */
export interface Snapshot<View = unknown> extends Viewer {
  readonly places: readonly PublicPlace[];
  readonly tally: readonly number[];
  readonly standInWins?: readonly number[];
  readonly replays: number;
  readonly awaitsStart: boolean;
  /** Absent means Live. */
  readonly pace?: Pace;
  /** It was dealt to members of a group, so no stranger can be in it. */
  readonly isForGroup?: true;
  /** In a Relaxed lobby, the host has been gone for so long that any guest may deal. */
  readonly mayGuestsDeal?: true;
  /** At a Relaxed table, what has happened since this seat's last turn. */
  readonly recap?: Recap;
  /** The code and the invite each lead to a seat. A watcher who is not anonymous gets them until the deal. */
  readonly code?: number;
  readonly invite?: string;
  /** It goes only to those who get the invite, and only until the first deal. */
  readonly tableCode?: string;
  /** The options that the policy makes public, until the first deal. */
  readonly terms?: unknown;
  /** Where a bot may stand in, how long the next move or a rematch has been awaited. */
  readonly waitedFor?: Millis;
  /** How long a timed game's timer has run, while it runs. */
  readonly elapsed?: Millis;
  readonly table?: TableSnapshot<View>;
  readonly previous?: PreviousGame<TableSnapshot<View>>;
  readonly rematch?: Rematch;
  readonly switches?: readonly string[];
  readonly said?: LatestRemark;
  /** Only for those who are seated. */
  readonly watch?: WatchDetails;
}

/** What a seat is sent with its ticket, so that it can draw its table before it has connected. */
export type TablePreview<View = unknown> = Pick<Snapshot<View>, "table" | "elapsed">;

/** What someone who holds an invite may know before they sit down. */
export type InviteDetails = Pick<Snapshot, "places" | "pace" | "terms">;

/** Built field by field, so that nothing added to a record is sent by accident. */
export function makeSnapshot(kit: Kit, room: RoomRecord, viewer: Viewer, clocks: Clocks): Snapshot {
  const now = clocks.now();
  const { game, policy } = kit;
  const { previous } = room;
  const { held, watcher } = viewer;
  const mayInvite = held.length > 0 || (watcher?.isAnonymous === false && !room.table);
  const isSeated = held.some((seat) => room.places[seat]?.kind === "person");
  const places = showPlaces(room, now);
  const show = (table: Table): TableSnapshot => ({
    id: table.id,
    seedHash: table.seedHash,
    sequence: table.sequence,
    waitingFor: seatsAwaited(room, table, game),
    outcome: table.outcome,
    standInMoves: table.standInMoves,
    standInRounds: table.standInRounds,
    isUntimed: table.movedAt?.isUntimed,
    unranked: table.unranked,
    view: game.view(table.state, viewer.seat),
  });
  return {
    held,
    seat: viewer.seat,
    watcher,
    places: watcher?.isAnonymous ? places.map((place) => withoutName(place, kit)) : places,
    tally: room.tally,
    standInWins: room.standInWins,
    replays: room.replays ?? 0,
    awaitsStart: room.awaitsStart ?? false,
    pace: room.pace,
    isForGroup: room.group ? true : undefined,
    mayGuestsDeal: mayGuestsDeal(room, policy, now) || undefined,
    recap: viewer.seat === undefined ? undefined : recapFor(room, viewer.seat),
    code: mayInvite ? room.code : undefined,
    invite: mayInvite ? room.invite : undefined,
    tableCode: mayInvite && !room.table ? room.tableCode : undefined,
    terms: room.table ? undefined : policy.terms?.(room.options),
    waitedFor: timeSince(room.waitingSince, now),
    elapsed: room.table && elapsedAt(room.table, game, clocks),
    table: room.table && show(room.table),
    previous: previous && { table: show(previous.table), keptFor: previous.keptFor },
    rematch: room.rematch,
    switches: room.switches,
    said: room.said,
    watch: isSeated && room.watch ? describeWatch(room.watch) : undefined,
  };
}

/** A bot keeps its name only if that is the game's own: not a person's, and not typed by a host. */
function withoutName(place: PublicPlace, { policy }: Kit): PublicPlace {
  if (place.kind === "open") return place;
  if (place.kind === "bot" && !place.tookOver && !policy.host?.seatBots) return place;
  return { ...place, name: "" };
}

export function makeInviteDetails({ policy }: Kit, room: RoomRecord, now: Millis): InviteDetails {
  const places = showPlaces(room, now);
  return { places, pace: room.pace, terms: policy.terms?.(room.options) };
}

function elapsedAt(table: Table, game: Game, clocks: Clocks): Millis | undefined {
  const since = game.timedSince?.(table.state);
  return since === undefined ? undefined : timeOfMove(game, table, clocks).at - since;
}

/** The names of everyone in these places. An open seat has none. */
export function namesOf(places: readonly PublicPlace[]): string[] {
  return places.flatMap((place) => (place.kind === "open" ? [] : [place.name]));
}

/** Whether this is a person for whom a bot is playing. */
export function hasStandIn(place: PublicPlace | undefined): boolean {
  return place?.kind === "person" && place.standIn === true;
}

/** The finished game that this device should still show, although the next has been dealt. */
export function keptTable<View>({
  previous,
  seat,
}: Snapshot<View>): TableSnapshot<View> | undefined {
  return seat !== undefined && previous?.keptFor.includes(seat) ? previous.table : undefined;
}

/** While nobody is away, every snapshot can share one list, which a patch then need not compare. */
const shownPlaces = new WeakMap<readonly Place[], readonly PublicPlace[]>();

/** A Relaxed table knows who is connected, but shows nobody as away. */
export function showPlaces(room: RoomRecord, now: Millis): readonly PublicPlace[] {
  const known = shownPlaces.get(room.places);
  if (known) return known;
  const places = room.places.map((place) => {
    if (place.kind !== "person") return place;
    return makePublicPerson(isRelaxed(room) ? { ...place, awaySince: undefined } : place, now);
  });
  const isAway = (place: Place): boolean =>
    place.kind === "person" && place.awaySince !== undefined;
  if (!room.places.some(isAway)) shownPlaces.set(room.places, places);
  return places;
}

export function makePublicPerson(person: Person, now: Millis): PublicPerson {
  const { name, avatar, standIn, reaction, awaySince } = person;
  return { kind: "person", name, avatar, standIn, reaction, awayFor: timeSince(awaySince, now) };
}

function timeSince(moment: Millis | undefined, now: Millis): Millis | undefined {
  return moment === undefined ? undefined : Math.max(0, now - moment);
}
