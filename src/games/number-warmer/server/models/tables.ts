import type { Kysely } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { Migration } from "#server/database/migrate.ts";
import type { Database } from "#server/database/storage.ts";

type Tables = {
  number_warmer_calls: {
    /** UTC days since 1970. */
    day: number;
    /** The hash of an address, or `everyone` for the site's total. */
    caller: string;
    calls: number;
  };
  /** A row for each table, about its model's latest turn. */
  number_warmer_leases: {
    table_id: string;
    sequence: number;
    holder: string;
    expires_at: Millis;
    /** The move and its remark as JSON, once the holder has them. */
    decision: string | null;
  };
};

export type ModelStore = Kysely<Tables>;

export function modelStoreIn(database: Database): ModelStore {
  return database as unknown as ModelStore;
}

export const MODEL_TABLES: Migration = [
  `CREATE TABLE number_warmer_calls (
     day INTEGER NOT NULL,
     caller TEXT NOT NULL,
     calls INTEGER NOT NULL,
     PRIMARY KEY (day, caller)
   )`,
  `CREATE TABLE number_warmer_leases (
     table_id TEXT PRIMARY KEY,
     sequence INTEGER NOT NULL,
     holder TEXT NOT NULL,
     expires_at BIGINT NOT NULL,
     decision TEXT
   )`,
  "CREATE INDEX number_warmer_leases_by_expiry ON number_warmer_leases (expires_at)",
];
