// What every part of a group's server code works with, and the checks on who may act.

import { accept, type Result, refuse } from "#engine/result.ts";
import type { Database, GroupRow, MemberRow } from "../database/storage.ts";
import { transact } from "../database/transact.ts";
import type { PlayerSeats } from "../players/seats.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { OpenGame, Services } from "../served-game.ts";

export interface GroupService extends Pick<Services, "database" | "codes" | "now" | "runningTime"> {
  readonly games: readonly OpenGame[];
  readonly rooms: Rooms;
  readonly seats: PlayerSeats;
}

/** A player, and the group that their request is about. */
export interface Asker {
  readonly group: string;
  readonly player: string;
}

export type Role = "member" | "owner";

/** A group as one of its members finds it. */
export interface Membership {
  readonly group: GroupRow;
  readonly members: readonly MemberRow[];
  readonly own: MemberRow;
}

/** In the order in which they joined. */
export function membersOf(database: Database, group: string): Promise<MemberRow[]> {
  const members = database.selectFrom("group_members").selectAll().where("group_id", "=", group);
  return members.orderBy("position").execute();
}

export function findGroup(database: Database, id: string): Promise<GroupRow | undefined> {
  return database.selectFrom("groups").selectAll().where("id", "=", id).executeTakeFirst();
}

/** An outsider gets the same refusal whether or not the group exists. */
export async function findMembership(
  database: Database,
  { group: id, player }: Asker,
  role: Role,
): Promise<Result<Membership>> {
  const members = await membersOf(database, id);
  const own = members.find((member) => member.player === player);
  const group = own && (await findGroup(database, id));
  if (!own || !group) return refuse("not-a-member");
  if (role === "owner" && group.owner !== own.id) return refuse("not-the-owner");
  return accept({ group, members, own });
}

/**
 * Notes that a group was used. The update also locks its row until the transaction ends, so every
 * change to a group begins here, and servers make them one at a time.
 */
export function lockGroup(
  transaction: Database,
  id: string,
  { runningTime }: Pick<GroupService, "runningTime">,
): Promise<GroupRow | undefined> {
  const used = transaction.updateTable("groups").set({ used_at: runningTime() });
  return used.where("id", "=", id).returningAll().executeTakeFirst();
}

/** Changes a group, if the asker still has that role once it is locked. */
export function changeGroup<Value>(
  service: GroupService,
  asker: Asker,
  role: Role,
  change: (transaction: Database, membership: Membership) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return transact(service.database, async (transaction) => {
    await lockGroup(transaction, asker.group, service);
    const found = await findMembership(transaction, asker, role);
    return found.ok ? change(transaction, found.value) : found;
  });
}
