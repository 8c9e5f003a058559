import type { Database } from "bun:sqlite";
import type { Millis } from "#engine/game.ts";
import type { JournalLine } from "#engine/journal.ts";
import type { Change, RoomRecord } from "#engine/room-record.ts";
import { codeDeadline } from "#engine/room-seats.ts";
import type { Store } from "./store.ts";

type Verdict = "saved" | "conflict";

interface Waiting {
  readonly change: Change;
  readonly resolve: (verdict: Verdict) => void;
  readonly reject: (error: unknown) => void;
}

const INSERT_ROOM = `
  INSERT INTO rooms (id, game, revision, code, code_deadline, updated_at, record)
  VALUES ($id, $game, $revision, $code, $deadline, $now, $record)
  ON CONFLICT DO NOTHING`;

const UPDATE_ROOM = `
  UPDATE rooms
  SET revision = $revision, code = $code, code_deadline = $deadline, updated_at = $now,
      record = $record
  WHERE id = $id AND revision = $revision - 1`;

const APPEND_LINE = "INSERT INTO journal (table_id, sequence, room_id, line) VALUES (?, ?, ?, ?)";

export class SqliteStore implements Store {
  readonly #database: Database;
  #waiting: Waiting[] = [];

  constructor(database: Database) {
    this.#database = database;
  }

  async load(id: string): Promise<RoomRecord | undefined> {
    const [record] = this.#column<string>("SELECT record FROM rooms WHERE id = ?", id);
    return record === undefined ? undefined : JSON.parse(record);
  }

  /** All the changes of one turn of the event loop share a transaction, and so one disk sync. */
  commit(change: Change): Promise<Verdict> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ change, resolve, reject }) === 1) setImmediate(() => this.#flush());
    });
  }

  async journal(table: string): Promise<JournalLine[]> {
    const sql = "SELECT line FROM journal WHERE table_id = ? ORDER BY sequence";
    return this.#column<string>(sql, table).map((line) => JSON.parse(line));
  }

  async roomWithCode(game: string, code: number): Promise<string | undefined> {
    return this.#column<string>("SELECT id FROM rooms WHERE game = ? AND code = ?", game, code)[0];
  }

  async heldCodes(game: string): Promise<number[]> {
    return this.#column("SELECT code FROM rooms WHERE game = ? AND code IS NOT NULL", game);
  }

  async codesToCheck(now: Millis): Promise<string[]> {
    const sql = "SELECT id FROM rooms WHERE code IS NOT NULL AND coalesce(code_deadline, 0) <= ?";
    return this.#column(sql, now);
  }

  async check(): Promise<void> {
    this.#column("SELECT 1 FROM rooms LIMIT 1");
  }

  async close(): Promise<void> {
    this.#flush();
    this.#database.close();
  }

  #flush(): void {
    const batch = this.#waiting;
    this.#waiting = [];
    if (batch.length === 0) return;
    try {
      const verdicts = this.#database
        .transaction(() => batch.map(({ change }) => this.#write(change)))
        .immediate();
      for (const [index, verdict] of verdicts.entries()) batch[index]?.resolve(verdict);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  #write({ room, line }: Change): Verdict {
    const { changes } = this.#database.query(room.revision === 1 ? INSERT_ROOM : UPDATE_ROOM).run({
      id: room.id,
      game: room.game,
      revision: room.revision,
      code: room.code ?? null,
      deadline: codeDeadline(room) ?? null,
      now: Date.now(),
      record: JSON.stringify(room),
    });
    if (changes === 0) return "conflict";
    if (line) {
      this.#database
        .query(APPEND_LINE)
        .run(line.table, line.sequence, room.id, JSON.stringify(line));
    }
    return "saved";
  }

  #column<Value>(sql: string, ...parameters: (string | number)[]): Value[] {
    const rows = this.#database.query(sql).values(...parameters);
    return rows.map(([value]) => value as Value);
  }
}
