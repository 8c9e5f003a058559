import type { Generated, Kysely } from "kysely";
import type { Millis } from "#engine/game.ts";

type Tables = {
  rooms: {
    id: string;
    game: string;
    revision: number;
    code: number | null;
    code_deadline: Millis | null;
    maker: string | null;
    /** In running time. */
    changed_at: Millis;
    record: string;
  };
  journal: { table_id: string; sequence: number; room_id: string; line: string };
  settings: { name: "secret"; value: string };
  /** Has a single row. See `RunningTime`. */
  running_time: { millis: Millis };
  formats: { owner: string; version: number };
  /** Only in PostgreSQL. */
  servers: { id: Generated<number>; seen_at: Millis };
};

/** The database, or a transaction in it. A game casts it to the type of its own tables. */
export type Database = Kysely<Tables>;
