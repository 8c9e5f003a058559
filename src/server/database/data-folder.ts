/**
 * Checks and locks the files of a SQLite site. Open them only through SQLite, because closing a
 * file that was opened any other way releases all of the process's locks on it.
 */
import { constants, Database as File } from "bun:sqlite";
import { appendFileSync, existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { codeOrMessage, StartError } from "../start-error.ts";

export function databaseFileIn(folder: string): string {
  return join(folder, "rumpus.sqlite");
}

/**
 * The lock file is empty until the folder has held a site. That is how a deleted database is told
 * apart from a new site.
 */
function lockFileIn(folder: string): string {
  return join(folder, "rumpus.lock");
}

/** 0 for a file that is not there. */
export function fileSize(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** Creates a file that only its owner can read, since an existing folder may be open to all. */
export function makePrivateFile(folder: string, file: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) appendFileSync(file, "", { mode: 0o600 });
}

/** Whether the folder has a database, or any sign that it once had. */
export function hasHeldSite(folder: string): boolean {
  const files = ["", "-wal", "-shm"].map((ending) => databaseFileIn(folder) + ending);
  return files.some((file) => existsSync(file)) || fileSize(lockFileIn(folder)) > 0;
}

/**
 * Whether a write-ahead log or rollback journal lies beside the file. SQLite would apply it to any
 * database of that name.
 */
export function hasPendingChanges(file: string): boolean {
  return fileSize(`${file}-wal`) > 0 || fileSize(`${file}-journal`) > 0;
}

export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(NOTADB|CORRUPT)/.test(codeOrMessage(error));
}

/**
 * Whether a file is truncated, or is not a database at all. Check this before opening it, because
 * SQLite treats an empty file as a new database, deletes the log beside it, and reads missing pages
 * as zeros.
 */
export function isTruncated(file: string): boolean {
  // SQLite's smallest page.
  if (fileSize(file) < 512) return true;
  if (hasDeclaredLength(file)) return false;
  // During a checkpoint, or after a crash in one, the missing pages are still in the log.
  return !(hasPendingChanges(file) && passesIntegrityCheck(file));
}

function hasDeclaredLength(path: string): boolean {
  const { SQLITE_OPEN_READONLY, SQLITE_OPEN_URI } = constants;
  try {
    // In immutable mode SQLite reads the file alone and ignores the log.
    const uri = `${pathToFileURL(path)}?immutable=1`;
    using file = new File(uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    const length =
      "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size";
    return (file.query(length).get() as { bytes: number }).bytes <= fileSize(path);
  } catch (error) {
    return !isCorruption(error);
  }
}

/** Reads a whole database, checking its pages and indexes. */
export function passesIntegrityCheck(path: string): boolean {
  try {
    using file = new File(path, { readonly: true });
    return file.query("PRAGMA integrity_check(1)").values()[0]?.[0] === "ok";
  } catch (error) {
    return !isCorruption(error);
  }
}

/** Whether the file is a Rumpus database. Every format so far has had a `journal` table. */
export function holdsSite(file: File): boolean {
  return file.query("SELECT 1 FROM sqlite_schema WHERE name = 'journal'").get() !== null;
}

export function damagedDatabaseError(folder: string): StartError {
  const file = databaseFileIn(folder);
  const state = !existsSync(file) ? "missing" : fileSize(file) === 0 ? "empty" : "damaged";
  return new StartError(
    `The site's database ${file} is ${state}, and nothing has been changed. Move the folder's rumpus.* files elsewhere, and then restore a backup or start a new site.`,
  );
}

export function explainFileError(error: unknown, folder: string): StartError {
  if (error instanceof StartError) return error;
  if (isCorruption(error)) return damagedDatabaseError(folder);
  return new StartError(
    `Cannot write to the data folder ${folder} (${codeOrMessage(error)}). Choose another with --data.`,
  );
}

interface FolderLock extends Disposable {
  /** Records that the folder holds a site, so that a missing database is then reported as lost. */
  markSiteCreated(): void;
}

/**
 * Keeps other servers out of the folder, since each would miss the other's moves. SQLite takes an
 * operating system lock, which is released however the process ends.
 */
export function lockFolder(folder: string): FolderLock {
  const path = lockFileIn(folder);
  try {
    makePrivateFile(folder, path);
    using opening = new DisposableStack();
    const file = opening.use(new File(path));
    // Allows a server that has just been killed a moment to release the lock.
    file.run("PRAGMA busy_timeout = 500");
    file.run("PRAGMA journal_mode = MEMORY");
    file.run("BEGIN EXCLUSIVE");
    // This keeps the lock after the commit below.
    file.run("PRAGMA locking_mode = EXCLUSIVE");
    opening.move();
    return {
      markSiteCreated: () => void file.run("PRAGMA user_version = 1; COMMIT"),
      [Symbol.dispose]: () => file.close(),
    };
  } catch (error) {
    if (isCorruption(error))
      throw new StartError(`${path} is damaged. Delete it: it holds no data.`);
    if (codeOrMessage(error) !== "SQLITE_BUSY") throw explainFileError(error, folder);
    throw new StartError(
      `Another Rumpus is using ${folder}. Stop it, or choose another folder with --data. Several servers need PostgreSQL.`,
    );
  }
}
