import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { JournalLine } from "#engine/journal.ts";
import type { Change, RoomRecord } from "#engine/room-record.ts";
import { codeDeadline } from "#engine/room-seats.ts";
import type { Database } from "./database/tables.ts";
import type { OpenGame } from "./served-game.ts";
import type { Store } from "./store.ts";

type Verdict = "saved" | "conflict";

interface Waiting {
  readonly change: Change;
  readonly resolve: (verdict: Verdict) => void;
  readonly reject: (error: unknown) => void;
}

export class DatabaseStore implements Store {
  readonly #database: Database;
  readonly #games: readonly OpenGame[];
  #waiting: Waiting[] = [];
  #flushes: Promise<void> = Promise.resolve();

  constructor(database: Database, games: readonly OpenGame[]) {
    this.#database = database;
    this.#games = games;
  }

  async load(id: string): Promise<RoomRecord | undefined> {
    const rooms = this.#database.selectFrom("rooms").select("record");
    const row = await rooms.where("id", "=", id).executeTakeFirst();
    return row && JSON.parse(row.record);
  }

  /** All the changes of one turn of the event loop share a transaction, and so one disk sync. */
  commit(change: Change): Promise<Verdict> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ change, resolve, reject }) > 1) return;
      this.#flushes = this.#flushes.then(() => new Promise(setImmediate)).then(() => this.#flush());
    });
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

  async codesHeldBy(maker: string): Promise<number> {
    const rooms = this.#database.selectFrom("rooms").select("id").where("maker", "=", maker);
    return (await rooms.where("code", "is not", null).execute()).length;
  }

  async codesToCheck(now: Millis): Promise<string[]> {
    const rooms = this.#database.selectFrom("rooms").select("id").where("code", "is not", null);
    const rows = await rooms.where(sql`coalesce(code_deadline, 0)`, "<=", now).execute();
    return rows.map(({ id }) => id);
  }

  async check(): Promise<void> {
    await this.#database.selectFrom("rooms").select("id").limit(1).execute();
  }

  /** Resolves once every commit asked for so far has its verdict. */
  settled(): Promise<void> {
    return this.#flushes;
  }

  async #flush(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    try {
      const verdicts: Verdict[] = [];
      await this.#database.transaction().execute(async (transaction) => {
        for (const { change } of batch) verdicts.push(await this.#write(change, transaction));
      });
      for (const [index, verdict] of verdicts.entries()) batch[index]?.resolve(verdict);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  async #write({ room, line }: Change, transaction: Database): Promise<Verdict> {
    const { id, game, revision } = room;
    const row = {
      revision,
      code: room.code ?? null,
      code_deadline: codeDeadline(room) ?? null,
      updated_at: Date.now(),
      record: JSON.stringify(room),
    };
    const written =
      revision === 1
        ? transaction
            .insertInto("rooms")
            .values({ id, game, maker: room.maker ?? null, ...row })
            .onConflict((conflict) => conflict.doNothing())
            .returning("id")
        : transaction
            .updateTable("rooms")
            .set(row)
            .where("id", "=", id)
            .where("revision", "=", revision - 1)
            .returning("id");
    if (!(await written.executeTakeFirst())) return "conflict";
    if (!line) return "saved";

    const { table, sequence } = line;
    await transaction
      .insertInto("journal")
      .values({ table_id: table, sequence, room_id: id, line: JSON.stringify(line) })
      .execute();
    if (room.table?.outcome) {
      await this.#games.find(({ kit }) => kit.game.id === game)?.onEnding?.(room, transaction);
    }
    return "saved";
  }
}
