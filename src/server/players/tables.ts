import { sql } from "kysely";
import type { Dismissal, TableSummary } from "#engine/api/player.ts";
import { DAY } from "#engine/durations.ts";
import type { Millis } from "#engine/game.ts";
import type { Kit } from "#engine/kit.ts";
import { seatsToMove } from "#engine/room/play.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import { seatWithKey } from "#engine/room/seating/tickets.ts";
import { type Stage, statusOf } from "#engine/room/summary.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Services } from "../served-game.ts";

/** For each stage, how many tables are listed and for how long unchanged. A turn is always listed. */
const LISTED: Record<Stage, { readonly most: number; readonly for: Millis }> = {
  lobby: { most: 5, for: 7 * DAY },
  playing: { most: 100, for: Number.POSITIVE_INFINITY },
  ended: { most: 20, for: 30 * DAY },
  rematch: { most: 5, for: 7 * DAY },
};

/** The most rooms that one request reads. What it leaves off the list, the next one skips. */
const MOST_READ = 500;

/** One of the player's seats, with its room. */
interface Row {
  readonly room: RoomRecord;
  readonly kit: Kit;
  readonly key: string;
  readonly seat: number;
  readonly dismissed: string | null;
  readonly changed_at: Millis;
}

type ListServices = Pick<Services, "database" | "runningTime" | "report">;

/**
 * A player's list of tables. It is worked out from their own rooms when they ask for it, so it costs
 * a move nothing. A room that is left off the list is not read again until it changes.
 */
export class TableList {
  readonly #services: ListServices;
  readonly #rooms: Rooms;

  constructor(services: ListServices, rooms: Rooms) {
    this.#services = services;
    this.#rooms = rooms;
  }

  /** Those that wait for the player come first, and then the last changed. */
  async of(player: string): Promise<TableSummary[]> {
    const listed: TableSummary[] = [];
    const unlisted: Row[] = [];
    for (const row of await this.#read(player)) {
      const table = summarise(row);
      if (table && this.#belongs(table, row, listed)) listed.push(table);
      else unlisted.push(row);
    }
    // This only saves work, so the list is still given when the disk is full.
    if (unlisted.length > 0) await this.#skipUntilChanged(unlisted).catch(this.#services.report);
    return listed.sort((one, other) => Number(other.isYourTurn) - Number(one.isYourTurn));
  }

  /** The player's seats in one room, whether or not they are on the list. */
  async inRoom(player: string, room: string): Promise<TableSummary[]> {
    return (await this.#read(player, room)).flatMap((row) => summarise(row) ?? []);
  }

  /** Takes a table off the list for as long as it stays at that stage of that game. */
  async dismiss(player: string, { room, seat, ...moment }: Dismissal): Promise<void> {
    await this.#services.database
      .updateTable("seats")
      .set({ dismissed: markOf(moment) })
      .where((row) => row.and({ room, seat, player }))
      .execute();
  }

  /** It leaves out the rooms of games that this server does not have. */
  async #read(player: string, room?: string): Promise<Row[]> {
    const all = this.#services.database
      .selectFrom("seats")
      .innerJoin("rooms", "rooms.id", "seats.room")
      .select(["key", "seat", "dismissed", "changed_at", "record"])
      .where("player", "=", player)
      .orderBy("changed_at", "desc")
      .limit(MOST_READ);
    const wanted =
      room === undefined
        ? all.where("revision", ">", sql<number>`coalesce(unlisted_revision, 0)`)
        : all.where("room", "=", room);
    return (await wanted.execute()).flatMap(({ record, ...seat }) => {
      const read = this.#rooms.read(record);
      return read ? [{ ...seat, ...read }] : [];
    });
  }

  #belongs(table: TableSummary, row: Row, listed: readonly TableSummary[]): boolean {
    if (table.isYourTurn) return true;
    // Whoever has seen a request for a rematch has seen the result too.
    const stages: Stage[] = table.stage === "ended" ? ["ended", "rematch"] : [table.stage];
    if (stages.some((stage) => row.dismissed === markOf({ ...table, stage }))) return false;
    const limit = LISTED[table.stage];
    const alike = listed.filter(({ stage }) => stage === table.stage);
    return alike.length < limit.most && this.#services.runningTime() - row.changed_at < limit.for;
  }

  #skipUntilChanged(rows: readonly Row[]): Promise<void> {
    // In a fixed order, so that two requests at once cannot deadlock.
    const ordered = rows.toSorted((one, other) => one.key.localeCompare(other.key));
    return this.#services.database.transaction().execute(async (transaction) => {
      for (const { room, key } of ordered) {
        const seats = transaction.updateTable("seats").set({ unlisted_revision: room.revision });
        await seats.where((row) => row.and({ room: room.id, key })).execute();
      }
    });
  }
}

/** Gives nothing for a seat that was given up. */
function summarise({ room, kit, key, seat }: Row): TableSummary | undefined {
  const own = seatWithKey(room, key);
  if (own === undefined) return undefined;
  const status = statusOf(room, own, seatsToMove(room, kit.game));
  // A lobby that was abandoned before its deal has no result to look at.
  if (status.stage === "ended" && !room.table) return undefined;
  return { game: room.game, room: room.id, seat, ...status };
}

function markOf({ stage, table = "" }: Pick<Dismissal, "stage" | "table">): string {
  return `${stage} ${table}`;
}
