import { existsSync } from "node:fs";
import { chmod, mkdtemp, open, rename, rm, writeFile } from "node:fs/promises";
import { databaseFileIn, passesIntegrityCheck } from "../database/data-folder.ts";
import { migrationsOf, type SchemaOwner } from "../database/open.ts";
import type { DatabaseConfig } from "../database/storage.ts";
import { codeOrMessage, StartError } from "../start-error.ts";
import { copyPostgresSite, copySqliteSite } from "./copy.ts";

/** Copies a site, which may be running, to a new SQLite file that appears only when complete. */
export async function backUp(
  { data, databaseUrl }: DatabaseConfig,
  games: readonly SchemaOwner[],
  file: string,
): Promise<void> {
  if (existsSync(file)) throw new StartError(`${file} exists already. Name a new file.`);
  try {
    await using cleanUp = new AsyncDisposableStack();
    // The draft is made beside the final file, because a rename cannot move a file to another disk.
    const folder = await mkdtemp(`${file}.partial-`);
    cleanUp.defer(() => rm(folder, { recursive: true }));
    if (databaseUrl) await copyPostgresSite(databaseUrl, folder, migrationsOf(games));
    else copySqliteSite(databaseFileIn(data), folder);
    // SQLite copies rows without checking them, and a corrupt backup might replace a good one.
    if (!passesIntegrityCheck(databaseFileIn(folder)))
      throw new StartError("The database is damaged. No backup was made.");
    await moveIntoPlace(databaseFileIn(folder), file);
  } catch (error) {
    if (error instanceof StartError) throw error;
    throw new StartError(`Cannot back up to ${file} (${codeOrMessage(error)}).`);
  }
}

async function moveIntoPlace(draft: string, file: string): Promise<void> {
  // Only the owner may read a backup, because it holds the server's secret.
  await chmod(draft, 0o600);
  const handle = await open(draft, "r+");
  await handle.sync().finally(() => handle.close());
  // Creating the file exclusively fails if another has appeared meanwhile, which the rename alone
  // would overwrite.
  await writeFile(file, "", { flag: "wx" });
  await rename(draft, file);
}
