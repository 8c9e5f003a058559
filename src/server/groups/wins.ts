// A group's wins are counted by month, apart from its rooms, so that they outlive them.

import type { WinCount, Wins } from "#engine/api/group-view.ts";
import type { Millis, Seat } from "#engine/game.ts";
import { isDeserted, type RoomRecord } from "#engine/room/record.ts";
import type { Database, MemberRow, WinRow } from "../database/storage.ts";
import { type GroupService, lockGroup, membersOf } from "./service.ts";
import { seatedMembers } from "./tables.ts";

/** Stands in the `member` column for every bot that took over a seat. */
export const BOTS = "bots";

/** As `2026-03`. A group keeps one time zone, so that members in different ones see one table. */
export function monthAt(moment: Millis, timeZone: string): string {
  const format = new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "2-digit" });
  const parts = new Map(format.formatToParts(moment).map(({ type, value }) => [type, value]));
  return `${parts.get("year")}-${parts.get("month")}`;
}

/** Call it in the transaction that stores a game's last move, which happens exactly once. */
export async function countWins(
  clocks: Pick<GroupService, "now" | "runningTime">,
  room: RoomRecord,
  transaction: Database,
): Promise<void> {
  if (!room.group || isDeserted(room)) return;
  const group = await lockGroup(transaction, room.group, clocks);
  if (!group) return;
  const seated = await seatedMembers(transaction, room, await membersOf(transaction, group.id));
  const month = monthAt(clocks.now(), group.time_zone);
  const counted = new Set<string>();
  for (const seat of room.table?.outcome?.winners ?? []) {
    const member = room.places[seat]?.kind === "bot" ? BOTS : seated[seat]?.id;
    if (member === undefined || counted.has(member)) continue;
    counted.add(member);
    const helped = Number(member !== BOTS && hadStandIn(room, seat));
    const row = { group_id: group.id, game: room.game, member, month };
    await addWins(transaction, { ...row, wins: 1, helped });
  }
}

function hadStandIn({ table }: RoomRecord, seat: Seat): boolean {
  const hadTurn = table?.standInMoves?.some((move) => move.seat === seat);
  return hadTurn || table?.standInRounds?.[seat] !== undefined;
}

async function addWins(transaction: Database, row: WinRow): Promise<void> {
  await transaction
    .insertInto("group_wins")
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(["group_id", "member", "game", "month"]).doUpdateSet((old) => ({
        wins: old("group_wins.wins", "+", row.wins),
        helped: old("group_wins.helped", "+", row.helped),
      })),
    )
    .execute();
}

export async function moveWins(
  transaction: Database,
  { id: member, group_id }: MemberRow,
  into: string,
): Promise<void> {
  const rows = transaction.deleteFrom("group_wins").where((row) => row.and({ group_id, member }));
  for (const row of await rows.returningAll().execute()) {
    await addWins(transaction, { ...row, member: into });
  }
}

/** By game, and then by month. */
export function readWins(database: Database, group: string): Promise<WinRow[]> {
  const rows = database.selectFrom("group_wins").selectAll().where("group_id", "=", group);
  return rows.orderBy("game").orderBy("month").execute();
}

/** For a player's own export. */
export async function exportOwnWins(database: Database, player: string): Promise<object> {
  const groupWins = await database
    .selectFrom("group_members")
    .innerJoin("group_wins", (join) =>
      join.onRef("group_wins.group_id", "=", "group_members.group_id").onRef("member", "=", "id"),
    )
    .select(["group_wins.group_id as group", "game", "month", "wins", "helped"])
    .where("player", "=", player)
    .orderBy("month")
    .execute();
  return { groupWins };
}

/** Adds up one game's rows, for everyone who has won it. */
export function totalWins(rows: readonly WinRow[], month: string): Wins[] {
  return Array.from(
    Map.groupBy(rows, (row) => row.member),
    ([member, own]) => ({
      member: member === BOTS ? undefined : member,
      thisMonth: sum(own.filter((row) => row.month === month)),
      ever: sum(own),
    }),
  );
}

function sum(rows: readonly WinRow[]): WinCount {
  return {
    wins: rows.reduce((total, { wins }) => total + wins, 0),
    helped: rows.reduce((total, { helped }) => total + helped, 0),
  };
}
