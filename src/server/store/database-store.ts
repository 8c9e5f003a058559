import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { JournalLine } from "#engine/journal.ts";
import type { Change, RoomRecord } from "#engine/room/record.ts";
import { upgradeGame, upgradeRoom } from "#engine/room/record.ts";
import type { Read } from "#engine/upgrade.ts";
import type { RoomWrite, Storage } from "../database/storage.ts";
import type { Database } from "../database/tables.ts";
import type { OpenGame } from "../served-game.ts";
import type { Store } from "./store.ts";

type CommitResult = "saved" | "conflict";

const IDS_IN_A_QUERY = 200;

export class DatabaseStore implements Store {
  readonly #storage: Storage;
  readonly #database: Database;
  readonly #games: readonly OpenGame[];
  readonly #runningTime: () => Millis;
  readonly #batches = new GroupCommit((changes: readonly Change[]) => this.#writeAll(changes));

  constructor(storage: Storage, games: readonly OpenGame[], runningTime: () => Millis) {
    this.#storage = storage;
    this.#database = storage.database;
    this.#games = games;
    this.#runningTime = runningTime;
  }

  async load(id: string): Promise<RoomRecord | undefined> {
    const rooms = this.#database.selectFrom("rooms").select("record");
    const row = await rooms.where("id", "=", id).executeTakeFirst();
    if (!row) return undefined;
    const room = this.#upgrade(JSON.parse(row.record));
    if (room.ok) return room.value;
    // Its game no longer declares a way up from that version, and so has given such rooms up.
    if (room.refusal.code === "too-old") return undefined;
    // Not gone, so its players keep their seats until they reach a server that can read it.
    throw new Error(
      room.refusal.code === "newer"
        ? "A room was stored by a newer Rumpus"
        : "A room could not be upgraded",
    );
  }

  commit(change: Change, mostCodes?: number): Promise<CommitResult> {
    if (mostCodes !== undefined) return this.#commitWithinCap(change, mostCodes);
    const { room, line } = change;
    const ended = line && room.table?.outcome && this.#gameOf(room);
    if (!ended?.onEnding) return this.#batches.add(change);
    // A transaction of its own, so that a game's queries can neither slow nor fail a batch.
    return this.#database.transaction().execute(async (transaction) => {
      const saved = await this.#storage.writeRooms([this.#writeOf(change)], transaction);
      if (saved.size === 0) return "conflict";
      await ended.onEnding?.(room, transaction);
      return "saved";
    });
  }

  async revisions(ids: readonly string[]): Promise<{ id: string; revision: number }[]> {
    const rooms = this.#database.selectFrom("rooms").select(["id", "revision"]);
    const found = [];
    for (let from = 0; from < ids.length; from += IDS_IN_A_QUERY) {
      // Always as many, so that the database prepares one statement and not one for each length.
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

  async codesToCheck(runningTime: Millis): Promise<string[]> {
    const rooms = this.#database.selectFrom("rooms").select("id").where("code", "is not", null);
    const rows = await rooms.where(sql`coalesce(code_deadline, 0)`, "<=", runningTime).execute();
    return rows.map(({ id }) => id);
  }

  /** The lock makes the count and the write one step, however many servers share the database. */
  #commitWithinCap(change: Change, mostCodes: number): Promise<CommitResult> {
    const { maker = "" } = change.room;
    return this.#database.transaction().execute(async (transaction) => {
      await this.#storage.lock(transaction, `codes of ${maker}`);
      if ((await this.codesHeldBy(maker, transaction)) >= mostCodes) return "conflict";
      const saved = await this.#storage.writeRooms([this.#writeOf(change)], transaction);
      return saved.size === 0 ? "conflict" : "saved";
    });
  }

  #gameOf(room: RoomRecord): OpenGame | undefined {
    return this.#games.find(({ kit }) => kit.game.id === room.game);
  }

  #upgrade(stored: RoomRecord): Read<RoomRecord> {
    const room = upgradeRoom(stored);
    const game = room.ok && this.#gameOf(room.value)?.kit.game;
    return game ? upgradeGame(room.value, game) : room;
  }

  async #writeAll(changes: readonly Change[]): Promise<CommitResult[]> {
    // Of two changes to one room, only one can be its next.
    const byRoom = new Map(changes.map((change) => [change.room.id, change]));
    const writes = Array.from(byRoom.values(), (change) => this.#writeOf(change));
    const saved = await this.#storage.writeRooms(writes);
    return changes.map((change) => {
      const { id } = change.room;
      return saved.has(id) && byRoom.get(id) === change ? "saved" : "conflict";
    });
  }

  #writeOf({ room, line }: Change): RoomWrite {
    return {
      id: room.id,
      game: room.game,
      revision: room.revision,
      code: room.code ?? null,
      code_deadline: room.codeDeadline ?? null,
      maker: room.maker ?? null,
      changed_at: this.#runningTime(),
      record: JSON.stringify(room),
      table_id: line?.table,
      sequence: line?.sequence,
      line: line && JSON.stringify(line),
    };
  }
}

/** After a batch that had company, the next gathers for this long. A lone player never waits. */
const BATCH_DELAY: Millis = 10;

interface Waiting<Item, Outcome> {
  readonly item: Item;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Gathers all that is asked in one turn of the event loop, or while the batch before is being
 * written, into one batch. A disk sync costs about the same for a hundred moves as for one.
 */
class GroupCommit<Item, Outcome> {
  readonly #write: (items: readonly Item[]) => Promise<readonly Outcome[]>;
  #waiting: Waiting<Item, Outcome>[] = [];
  #batches: Promise<void> = Promise.resolve();

  /** `write` gives an answer for each item, in order. If it throws, they all fail. */
  constructor(write: (items: readonly Item[]) => Promise<readonly Outcome[]>) {
    this.#write = write;
  }

  add(item: Item): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ item, resolve, reject }) > 1) return;
      this.#batches = this.#batches.then(() => new Promise(setImmediate)).then(() => this.#flush());
    });
  }

  async #flush(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    try {
      const outcomes = await this.#write(batch.map(({ item }) => item));
      for (const [index, outcome] of outcomes.entries()) batch[index]?.resolve(outcome);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    if (batch.length > 1) await Bun.sleep(BATCH_DELAY);
  }
}
