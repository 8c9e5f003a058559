// A group's tables: dealing one to its members, and listing those in play.

import { PICTURES } from "#engine/api/group.ts";
import type { GroupTable, LineUp } from "#engine/api/group-view.ts";
import { DAY } from "#engine/durations.ts";
import type { Millis } from "#engine/game.ts";
import type { Kit } from "#engine/kit.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { RoomQuota } from "#engine/room/environment.ts";
import { hasEnded, seatsToMove } from "#engine/room/play.ts";
import { isDeserted, type Person, type RoomRecord } from "#engine/room/record.ts";
import { leave } from "#engine/room/seating/seats.ts";
import { seatWithKey } from "#engine/room/seating/tickets.ts";
import { withoutWatchLink } from "#engine/room/watching.ts";
import type { Database, MemberRow } from "../database/storage.ts";
import { hashToken, makeToken } from "../secrets.ts";
import {
  type Asker,
  findMembership,
  type GroupService,
  lockGroup,
  type Membership,
  membersOf,
} from "./service.ts";

/** With this many in play a group can start no more. A rematch or a move is never refused. */
export const MOST_TABLES = 20;

/**
 * A table that nobody has opened for this much running time no longer counts as in play, until
 * somebody does. Otherwise one absent member's tables could use up the group's limit.
 */
export const IDLE_AFTER: Millis = 14 * DAY;

/** The most rooms that one request reads, newest first. */
const MOST_READ = 100;

interface GroupRoom {
  readonly room: RoomRecord;
  readonly kit: Kit;
  readonly isInPlay: boolean;
}

interface NewTable extends LineUp {
  readonly game: string;
  readonly quota: RoomQuota;
}

/** Deals a game to some members. The answer has a seat if the asker is one of them. */
export async function startTable(
  service: GroupService,
  asker: Asker,
  { game, members, pace, quota }: NewTable,
): Promise<Result<{ room: string; seat?: number }>> {
  const found = await findMembership(service.database, asker, "member");
  if (!found.ok) return found;
  const { group, own } = found.value;
  const { kit, groupTable } = service.games.find((each) => each.kit.game.id === game) ?? {};
  if (!kit || !groupTable) return refuse("no-such-game");
  const { fewest, most } = kit.policy.seats;
  if (members.length < fewest) return refuse("too-few", { fewest });
  if (members.length > most) return refuse("too-many-players", { most });
  const chosen = members.flatMap((id) => found.value.members.find((it) => it.id === id) ?? []);
  if (chosen.length < members.length) return refuse("no-such-member");
  // It is checked again under the lock. This check refuses before the quota is charged.
  const allowed = checkRoomForTable(await findInPlay(service, group.id));
  if (!allowed.ok) return allowed;

  // Nobody has the token behind a seat's key: each device asks for its own ticket by its cookie.
  const seated = chosen.map((member) => ({ ...member, key: hashToken(makeToken()) }));
  const { options, avatars } = groupTable;
  const places = seated.map(({ name, picture, key }): Person => {
    const avatar = avatars?.[PICTURES.indexOf(picture) % avatars.length];
    return { kind: "person", name, avatar, key };
  });
  const plan = { options, places, pace, group: group.id };
  const dealt = await service.rooms.deal(kit, plan, quota, async (record, transaction) => {
    await lockGroup(transaction, group.id, service);
    const current = await membersOf(transaction, group.id);
    const isStillIn = ({ id, player }: MemberRow): boolean =>
      current.some((member) => member.id === id && member.player === player);
    if (!isStillIn(own)) return refuse("not-a-member");
    if (!chosen.every(isStillIn)) return refuse("no-such-member");
    const stillAllowed = checkRoomForTable(await readRooms(service, transaction, group.id));
    if (!stillAllowed.ok) return stillAllowed;
    const room = record.id;
    await transaction.insertInto("group_tables").values({ room, group_id: group.id }).execute();
    const seats = seated.map(({ key, player }, seat) => ({ room, key, seat, player }));
    await service.seats.give(seats, transaction);
    await rememberLineUp(transaction, own, game, { members, pace });
    return accept(record);
  });
  if (!dealt.ok) return dealt;
  const seat = members.indexOf(own.id);
  return accept({ room: dealt.value.id, seat: seat === -1 ? undefined : seat });
}

async function rememberLineUp(
  transaction: Database,
  { id: member, group_id }: MemberRow,
  game: string,
  { members, pace }: LineUp,
): Promise<void> {
  const choice = { members: JSON.stringify(members), pace };
  await transaction
    .insertInto("group_line_ups")
    .values({ ...choice, member, game, group_id })
    .onConflict((conflict) => conflict.columns(["group_id", "member", "game"]).doUpdateSet(choice))
    .execute();
}

/** A member's last choice for a game, or else themselves and as many others as it seats. */
export async function suggestLineUp(
  database: Database,
  { members, own }: Membership,
  { game, policy }: Kit,
): Promise<LineUp> {
  const last = await database
    .selectFrom("group_line_ups")
    .select(["members", "pace"])
    .where((row) => row.and({ group_id: own.group_id, member: own.id, game: game.id }))
    .executeTakeFirst();
  const ids = members.map(({ id }) => id);
  const chosen: string[] = last ? JSON.parse(last.members) : [];
  const kept = chosen.filter((id) => ids.includes(id));
  const everyone = [...new Set([own.id, ...kept, ...ids])];
  return {
    members: kept.length >= policy.seats.fewest ? kept : everyone.slice(0, policy.seats.most),
    pace: last?.pace ?? "relaxed",
  };
}

/** The group's rooms, apart from those that were found not to be in play and have not changed. */
async function readRooms(
  { rooms, runningTime }: GroupService,
  database: Database,
  group: string,
): Promise<GroupRoom[]> {
  const rows = await database
    .selectFrom("group_tables")
    .innerJoin("rooms", "rooms.id", "group_tables.room")
    .select(["record", "changed_at"])
    .where("group_id", "=", group)
    .whereRef("unlisted_revision", "!=", "revision")
    .orderBy("room", "desc")
    .limit(MOST_READ)
    .execute();
  return rows.flatMap(({ record, changed_at }) => {
    const read = rooms.read(record);
    const isIdle = runningTime() - changed_at >= IDLE_AFTER;
    return read
      ? [{ ...read, isInPlay: !isIdle && !hasEnded(read.room) && !isDeserted(read.room) }]
      : [];
  });
}

/** It marks the others, so that months of finished games cost nothing, and a rematch still shows. */
async function findInPlay(service: GroupService, group: string): Promise<GroupRoom[]> {
  const { database } = service;
  const rooms = await readRooms(service, database, group);
  for (const { room } of rooms.filter(({ isInPlay }) => !isInPlay)) {
    const unlisted = database.updateTable("group_tables").set({ unlisted_revision: room.revision });
    await unlisted.where("room", "=", room.id).execute();
  }
  return rooms.filter(({ isInPlay }) => isInPlay);
}

function checkRoomForTable(rooms: readonly GroupRoom[]): Result<void> {
  return rooms.filter(({ isInPlay }) => isInPlay).length < MOST_TABLES
    ? accept(undefined)
    : refuse("too-many-tables", { most: MOST_TABLES });
}

export async function listTables(
  service: GroupService,
  { group, members, own }: Membership,
): Promise<GroupTable[]> {
  const { database } = service;
  const tables: GroupTable[] = [];
  for (const { room, kit } of await findInPlay(service, group.id)) {
    const seated = await seatedMembers(database, room, members);
    const toMove = seatsToMove(room, kit.game);
    const seats = room.places.map((place, seat) => ({
      name: seated[seat]?.name ?? (place.kind === "open" ? "" : place.name),
      member: seated[seat]?.id,
      hasTurn: toMove.includes(seat),
    }));
    // A player who was merged from two members may have two seats.
    const yours = [...toMove, ...seats.keys()].find((seat) => seated[seat] === own);
    tables.push({
      game: room.game,
      room: room.id,
      pace: room.pace ?? "live",
      seats,
      yourSeat: yours,
    });
  }
  const urgency = ({ seats, yourSeat }: GroupTable): number =>
    yourSeat === undefined ? 0 : 1 + Number(seats[yourSeat]?.hasTurn);
  return tables.sort((one, other) => urgency(other) - urgency(one));
}

/** The member in each of a room's seats, if one is. */
export async function seatedMembers(
  database: Database,
  { id, places }: RoomRecord,
  members: readonly MemberRow[],
): Promise<(MemberRow | undefined)[]> {
  const seats = database.selectFrom("seats").select(["key", "player"]);
  const rows = await seats.where("room", "=", id).execute();
  return places.map((place) => {
    const row = rows.find(({ key }) => place.kind === "person" && key === place.key);
    return members.find(({ player }) => player === row?.player);
  });
}

/**
 * A member leaves each of the group's rooms, as they could have from its screen. Finished ones are
 * included, since they can play again. Any watch link ends too, because they know it. Throws if a
 * change cannot be stored.
 */
export async function giveUpSeats(
  { database, rooms, codes }: GroupService,
  { group_id, player }: MemberRow,
): Promise<void> {
  const seats = await database
    .selectFrom("seats")
    .innerJoin("group_tables", "group_tables.room", "seats.room")
    .select(["seats.room", "key"])
    .where((row) => row.and({ group_id, player }))
    .execute();
  for (const { room, key } of seats) {
    await codes.end({ kind: "watch", target: room }, "withdrawn");
    await rooms.amendOrThrow(room, (record, { policy }) => {
      const unwatched = withoutWatchLink(record);
      const seat = seatWithKey(record, key);
      return seat === undefined ? unwatched : leave(unwatched, [seat], policy);
    });
    const own = database.deleteFrom("seats").where((row) => row.and({ room, key }));
    await own.execute();
  }
}
