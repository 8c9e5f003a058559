import type { Millis } from "#engine/game.ts";
import type { StartError } from "../start-error.ts";
import type { Database } from "./tables.ts";

/** Where the data is: in PostgreSQL if there is a `databaseUrl`, and otherwise in a folder. */
export interface DatabaseConfig {
  readonly data: string;
  readonly databaseUrl?: string;
}

/** A room's row, with the journal line that led to it, if any. */
export interface RoomWrite {
  readonly id: string;
  readonly game: string;
  readonly revision: number;
  readonly code: number | null;
  readonly code_deadline: Millis | null;
  readonly maker: string | null;
  readonly changed_at: Millis;
  readonly record: string;
  readonly table_id?: string;
  readonly sequence?: number;
  readonly line?: string;
}

/** Everything that SQLite and PostgreSQL do differently. All other queries are the same for both. */
export interface Storage {
  readonly kind: "sqlite" | "postgres";
  readonly database: Database;
  /**
   * Stores each write whose revision is its room's next, and whose code is free, in one commit.
   * Gives their IDs, which must differ. Nearly every move comes this way, so it is tuned for each.
   */
  writeRooms(writes: readonly RoomWrite[], transaction?: Database): Promise<ReadonlySet<string>>;
  /** Waits until no other server is migrating, and keeps them out until the transaction ends. */
  lockSchema(transaction: Database): Promise<void>;
  /** Waits until no other transaction has locked this name, and holds it until this one ends. */
  lock(transaction: Database, name: string): Promise<void>;
  /** Runs `work` in a transaction that raises the format. No older build writes during or after it. */
  upgrade(work: (transaction: Database) => Promise<void>): Promise<void>;
  /** Whether an error says that what is stored is corrupt. */
  isCorruption(error: unknown): boolean;
  /** For a database in a file: throws if the file has gone, or its disk is full. */
  checkDisk?(): void;
  /** For a database that servers share. `resumed` means that messages may have been missed. */
  listen?(
    channel: string,
    onMessage: (message: string) => void,
    onReconnect: () => void,
  ): Promise<unknown>;
  /** For a database across a network: from now on, a query fails if it has no answer in this time. */
  setQueryTimeout?(time: Millis): void;
}

export interface Backend {
  /** Opens the database as it is. */
  open(): Storage;
  /** For a database in a file: makes it with `fill`, unless there is or has been one. */
  createIfNew?(fill: (storage: Storage) => Promise<void>): Promise<void>;
  /** What the host should do about an error in opening or migrating. */
  explain(error: unknown): StartError;
}
