import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import { type Journal, type JournalLine, upgradeJournal } from "#engine/journal.ts";
import type { Kit } from "#engine/kit.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { areBotsDue } from "#engine/room/bots/bot-turns.ts";
import type { EndingCheck } from "#engine/room/environment.ts";
import {
  type Change,
  type CommitResult,
  isLastMove,
  type RoomRecord,
  type RoomStore,
  upgradeGame,
  upgradeRoom,
} from "#engine/room/record.ts";
import type { ReadResult } from "#engine/upgrade.ts";
import type { Database, RoomWrite, Storage } from "../database/storage.ts";
import { transact } from "../database/transact.ts";
import { changeJson } from "./change-json.ts";
import { GroupCommit } from "./group-commit.ts";
import type { SeatGuard } from "./guard.ts";

/** Work that is stored in the same transaction as a room's record. */
type WithCommit<Answer> = (room: RoomRecord, transaction: Database) => Promise<Answer>;

/**
 * Runs first in the transaction that stores a new room, and gives the record to store. Its own rows
 * are kept only if the room is.
 */
export type PrepareRoom = WithCommit<Result<RoomRecord>>;

/** What the store needs of each game that the server runs. */
export interface StoredGame {
  readonly kit: Kit;
  /**
   * Runs before a table's last move is stored, outside any transaction, so it may be slow. The
   * journal includes that move. `onEnding` gets the table with whatever this adds.
   */
  checkEnding?(room: RoomRecord, readJournal: () => Promise<Journal>): Promise<EndingCheck>;
  /** Runs in the transaction that stores a table's last move. */
  readonly onEnding?: WithCommit<void>;
  /** Runs first in that transaction, to take any lock that others take before they lock the room. */
  readonly beforeEnding?: WithCommit<void>;
  /** Needed by a game that makes rooms with `isGuarded`. No other room's moves wait for it. */
  readonly guard?: SeatGuard;
}

const IDS_IN_A_QUERY = 200;

/** The rooms and journals in SQLite or PostgreSQL. */
export class DatabaseStore implements RoomStore {
  readonly #storage: Storage;
  readonly #database: Database;
  readonly #games: readonly StoredGame[];
  readonly #runningTime: () => Millis;
  readonly #onGroupEnding?: WithCommit<void>;
  readonly #batches: GroupCommit;

  /** `onGroupEnding` is like a game's `onEnding`, for the rooms that belong to a group. */
  constructor(
    storage: Storage,
    games: readonly StoredGame[],
    runningTime: () => Millis,
    onGroupEnding?: WithCommit<void>,
  ) {
    this.#onGroupEnding = onGroupEnding;
    this.#storage = storage;
    this.#database = storage.database;
    this.#batches = new GroupCommit(storage);
    this.#games = games;
    this.#runningTime = runningTime;
  }

  /** Set while commits are held back to fill a batch. */
  get commitPause(): Promise<void> | undefined {
    return this.#batches.pause;
  }

  async load(id: string): Promise<RoomRecord | undefined> {
    const rooms = this.#database.selectFrom("rooms").select("record");
    const row = await rooms.where("id", "=", id).executeTakeFirst();
    return row && this.parse(row.record);
  }

  /** Reads the `record` column of a room's row. */
  parse(record: string): RoomRecord | undefined {
    const room = this.#upgrade(JSON.parse(record));
    if (room.ok) return room.value;
    // The game no longer has an upgrade from that version, so the room is treated as deleted.
    if (room.refusal.code === "too-old") return undefined;
    // Throwing tells the players to retry, so they keep their seats until they reach a server that
    // can read the room.
    throw new Error(
      room.refusal.code === "newer"
        ? "A room was stored by a newer Rumpus"
        : "A room could not be upgraded",
    );
  }

  /** It is also a conflict if `prepare` refuses. */
  commit(change: Change, prepare?: PrepareRoom): Promise<CommitResult> {
    if (prepare) return this.#commitPrepared(change, prepare);
    const { room } = change;
    const ended = isLastMove(change) && this.gameOf(room);
    if (!ended || !(ended.onEnding || room.group)) return this.#batches.add(this.#writeOf(change));
    // A game's last move gets its own transaction, so that `onEnding` can neither slow down nor
    // fail a batch of other rooms.
    return this.#database.transaction().execute(async (transaction) => {
      await ended.beforeEnding?.(room, transaction);
      const saved = await this.#storage.writeRooms([this.#writeOf(change)], transaction);
      if (saved.size === 0) return "conflict";
      await ended.onEnding?.(room, transaction);
      if (room.group) await this.#onGroupEnding?.(room, transaction);
      return "saved";
    });
  }

  /** Runs the game's check, if it has one, on a last move that is not stored yet. */
  async checkEnding({ room, line }: Change): Promise<EndingCheck> {
    const game = this.gameOf(room);
    if (!game?.checkEnding || !line) return accept({});
    return game.checkEnding(room, async () => {
      // Another server may have stored a later move, in which case this one will conflict.
      const earlier = (await this.journal(line.table)).filter(
        ({ sequence }) => sequence < line.sequence,
      );
      const lines = upgradeJournal([...earlier, line], game.kit.game);
      if (!lines.ok) throw new Error("A journal could not be upgraded");
      return lines.value as unknown as Journal;
    });
  }

  gameOf(room: RoomRecord): StoredGame | undefined {
    return this.#games.find(({ kit }) => kit.game.id === room.game);
  }

  async revisions(ids: readonly string[]): Promise<{ id: string; revision: number }[]> {
    const rooms = this.#database.selectFrom("rooms").select(["id", "revision"]);
    const found = [];
    for (let from = 0; from < ids.length; from += IDS_IN_A_QUERY) {
      // The list is padded to a fixed length, so that the database prepares only one statement.
      const some = Array.from({ length: IDS_IN_A_QUERY }, (_, index) => ids[from + index] ?? "");
      found.push(...(await rooms.where("id", "in", some).execute()));
    }
    return found;
  }

  async journal(table: string): Promise<JournalLine[]> {
    const lines = this.#database.selectFrom("journal").select("line");
    const rows = await lines.where("table_id", "=", table).orderBy("sequence").execute();
    return rows.map(({ line }) => JSON.parse(line));
  }

  async roomWithCode(game: string, code: number): Promise<string | undefined> {
    const rooms = this.#database.selectFrom("rooms").select("id").where("game", "=", game);
    return (await rooms.where("code", "=", code).executeTakeFirst())?.id;
  }

  async heldCodes(game: string): Promise<number[]> {
    const rooms = this.#database.selectFrom("rooms").select("code").where("game", "=", game);
    const rows = await rooms.where("code", "is not", null).execute();
    return rows.map(({ code }) => code as number);
  }

  async codesHeldBy(maker: string, database = this.#database): Promise<number> {
    const rooms = database.selectFrom("rooms").select("id").where("maker", "=", maker);
    return (await rooms.where("code", "is not", null).execute()).length;
  }

  /**
   * Rooms whose code is past its deadline, or has no deadline because the host was connected when
   * the room was last stored.
   */
  async codesToCheck(runningTime: Millis): Promise<string[]> {
    const rooms = this.#database.selectFrom("rooms").select("id").where("code", "is not", null);
    const rows = await rooms.where(sql`coalesce(code_deadline, 0)`, "<=", runningTime).execute();
    return rows.map(({ id }) => id);
  }

  /** Those of this server's games, beginning with the one that has waited longest. */
  async roomsWithBotsDue(most: number): Promise<string[]> {
    const games = this.#games.map(({ kit }) => kit.game.id);
    if (games.length === 0) return [];
    const rooms = this.#database.selectFrom("rooms").select("id").where("game", "in", games);
    const due = rooms.where("bots_due_at", "is not", null).orderBy("bots_due_at").limit(most);
    return (await due.execute()).map(({ id }) => id);
  }

  /** Refuses if a new room's maker holds `most` codes. The lock makes that hold across servers. */
  limitCodes(most: number): PrepareRoom {
    return async (room, transaction) => {
      const { maker = "" } = room;
      await this.#storage.lock(transaction, `codes of ${maker}`);
      const held = await this.codesHeldBy(maker, transaction);
      return held < most ? accept(room) : refuse("conflict");
    };
  }

  async #commitPrepared(change: Change, prepare: PrepareRoom): Promise<CommitResult> {
    const done = await transact(this.#database, async (transaction) => {
      const prepared = await prepare(change.room, transaction);
      if (!prepared.ok) return prepared;
      const write = this.#writeOf({ ...change, room: prepared.value });
      const saved = await this.#storage.writeRooms([write], transaction);
      return saved.size === 0 ? refuse("conflict") : prepared;
    });
    return done.ok ? "saved" : "conflict";
  }

  #upgrade(stored: RoomRecord): ReadResult<RoomRecord> {
    const room = upgradeRoom(stored);
    const game = room.ok && this.gameOf(room.value)?.kit.game;
    return game ? upgradeGame(room.value, game) : room;
  }

  #writeOf(change: Change): RoomWrite {
    const { room, line } = change;
    const json = changeJson(change);
    const now = this.#runningTime();
    const kit = this.gameOf(room)?.kit;
    return {
      id: room.id,
      game: room.game,
      revision: room.revision,
      code: room.code ?? null,
      code_deadline: room.codeDeadline ?? null,
      maker: room.maker ?? null,
      changed_at: now,
      bots_due_at: kit && areBotsDue(room, kit) ? now : null,
      record: json.record,
      table_id: line?.table,
      sequence: line?.sequence,
      line: json.line,
    };
  }
}
