import { Database as File, type SQLQueryBindings } from "bun:sqlite";
import { renameSync, rmSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SelectQueryNode,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  SqliteQueryCompiler,
  sql,
} from "kysely";
import { codeOrMessage, StartError } from "../start-error.ts";
import {
  damagedDatabaseError,
  databaseFileIn,
  explainFileError,
  fileSize,
  hasHeldSite,
  holdsSite,
  isCorruption,
  isTruncated,
  makePrivateFile,
} from "./data-folder.ts";
import type { Backend, Database, RoomWrite, Storage } from "./storage.ts";

/** With less free space than this, the next moves may not fit. */
const LEAST_FREE_BYTES = 1024 * 1024;

export function sqliteIn(folder: string): Backend {
  return {
    open: () => open(folder),
    async createIfNew(fill): Promise<void> {
      if (!hasHeldSite(folder)) await createSqlite(folder, fill);
    },
    explain: (error) => explainFileError(error, folder),
  };
}

/**
 * Creates the folder's database under a temporary name and then renames it. An empty database file
 * therefore always means damage, and never a new site.
 */
export async function createSqlite(
  folder: string,
  fill: (storage: Storage) => Promise<void>,
): Promise<void> {
  const draft = `${databaseFileIn(folder)}.new`;
  const discard = (): void => {
    for (const ending of ["", "-journal"]) rmSync(draft + ending, { force: true });
  };
  // A process that was killed may have left a draft behind.
  discard();
  try {
    makePrivateFile(folder, draft);
    const storage = storageIn(connect(draft));
    await fill(storage).finally(() => storage.database.destroy());
    renameSync(draft, databaseFileIn(folder));
  } finally {
    discard();
  }
}

/** Lets a backup or a command-line tool read while the server writes. */
export async function startWriteAheadLog({ database }: Storage): Promise<void> {
  await sql`PRAGMA journal_mode = WAL`.execute(database);
  // The first read opens the log, which is what shows other processes that the file is in use.
  await sql`PRAGMA schema_version`.execute(database);
}

function open(folder: string): Storage {
  if (isTruncated(databaseFileIn(folder))) throw damagedDatabaseError(folder);
  using opening = new DisposableStack();
  const file = opening.use(connect(databaseFileIn(folder)));
  if (!holdsSite(file)) throw damagedDatabaseError(folder);
  opening.move();
  return storageIn(file);
}

function connect(path: string): File {
  // Large enough to keep every statement of the server and the games prepared.
  File.MAX_QUERY_CACHE_SIZE = 200;
  const file = new File(path, { readwrite: true });
  file.run("PRAGMA busy_timeout = 2000");
  return file;
}

function storageIn(file: File): Storage {
  file.run("PRAGMA synchronous = FULL");
  const dialect = Object.assign(new SqliteDialect({ database: adapt(file) }), {
    createDriver: () => new Driver(file),
    createQueryCompiler: () => new Compiler(),
  });
  const database: Database = new Kysely({ dialect });
  return {
    kind: "sqlite",
    database,
    // There is only one connection, so raw statements on the file run inside the open transaction.
    writeRooms: async (writes, transaction) =>
      transaction
        ? writeRooms(file, writes)
        : database.transaction().execute(async () => writeRooms(file, writes)),
    // Both are no-ops, because every transaction already holds SQLite's write lock.
    lockSchema: async () => {},
    lock: async () => {},
    upgrade: (work) => upgrade(file, () => database.transaction().execute(work)),
    isCorruption,
    checkDisk: () => checkDisk(file),
  };
}

/** SQLite grants an exclusive lock only if no other process, of whatever build, has the file open. */
async function upgrade(file: File, transact: () => Promise<void>): Promise<void> {
  file.run("PRAGMA locking_mode = EXCLUSIVE");
  try {
    await transact();
  } catch (error) {
    if (codeOrMessage(error) !== "SQLITE_BUSY") throw error;
    throw new StartError(
      `${file.filename} needs an upgrade, and an older Rumpus or another program has it open. Stop that first.`,
    );
  } finally {
    file.run("PRAGMA locking_mode = NORMAL");
  }
}

function checkDisk(file: File): void {
  // Writes to a deleted file still succeed while it is open, but are lost at the next start.
  if (fileSize(file.filename) === 0) throw new Error("The database file was deleted or emptied");
  const { blocks, bavail, bsize } = statfsSync(dirname(file.filename));
  // Some network drives report zero blocks, and their free space is unknown.
  if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw new Error("The disk is full");
  // Empties the page cache, so that the health check's reads come from the disk.
  file.run("PRAGMA shrink_memory");
}

class Compiler extends SqliteQueryCompiler {
  /**
   * SQLite 3.54 prepares a join again whenever a bare parameter is bound, which takes several times
   * as long as running it. A unary plus changes no value, and keeps the first plan.
   */
  protected override getCurrentParameterPlaceholder(): string {
    return this.nodeStack.some((node) => SelectQueryNode.is(node) && node.joins) ? "+?" : "?";
  }
}

class Driver extends SqliteDriver {
  readonly #file: File;

  constructor(file: File) {
    super({ database: adapt(file) });
    this.#file = file;
  }

  /**
   * Takes the write lock at the start. If a command-line tool is writing, a transaction that asked
   * for the lock later would fail instead of waiting.
   */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("BEGIN IMMEDIATE"));
  }

  /**
   * When the disk is full SQLite rolls back by itself. A second rollback would throw, and hide the
   * real error.
   */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.#file.inTransaction) await super.rollbackTransaction(connection);
  }
}

/** Bun's SQLite in the shape that Kysely expects. */
function adapt(file: File): SqliteDatabase {
  return {
    close: () => file.close(),
    prepare: (text) => {
      const statement = file.query(text);
      return {
        reader: statement.columnNames.length > 0,
        all: (values) => statement.all(...(values as SQLQueryBindings[])),
        run: (values) => statement.run(...(values as SQLQueryBindings[])),
        iterate: (values) => statement.iterate(...(values as SQLQueryBindings[])),
      };
    },
  };
}

const INSERT_ROOM = `
  INSERT INTO rooms (revision, code, code_deadline, changed_at, record, id, bots_due_at, game, maker)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`;

const UPDATE_ROOM = `
  UPDATE rooms
  SET revision = ?1, code = ?2, code_deadline = ?3, changed_at = ?4, record = ?5, bots_due_at = ?7
  WHERE id = ?6 AND revision = ?1 - 1`;

/** SQLite rewrites a row's entry in the index of any column that is set, even to the same value. */
const UPDATE_UNINDEXED = `
  UPDATE rooms SET revision = ?1, code_deadline = ?3, changed_at = ?4, record = ?5
  WHERE id = ?6 AND revision = ?1 - 1 AND code IS ?2 AND bots_due_at IS ?7`;

const APPEND_LINE = "INSERT INTO journal (table_id, sequence, room_id, line) VALUES (?, ?, ?, ?)";

/** The caller must have begun a transaction. */
function writeRooms(file: File, writes: readonly RoomWrite[]): Set<string> {
  const insert = file.query(INSERT_ROOM);
  const update = file.query(UPDATE_ROOM);
  const updateUnindexed = file.query(UPDATE_UNINDEXED);
  const append = file.query(APPEND_LINE);
  const saved = new Set<string>();
  for (const write of writes) {
    const { id, revision, code, code_deadline, changed_at, record, bots_due_at, line } = write;
    const row = [revision, code, code_deadline, changed_at, record, id, bots_due_at];
    const changes =
      revision === 1
        ? insert.run(...row, write.game, write.maker).changes
        : updateUnindexed.run(...row).changes || update.run(...row).changes;
    if (changes === 0) continue;
    saved.add(id);
    if (line) append.run(write.table_id as string, write.sequence as number, id, line);
  }
  return saved;
}
