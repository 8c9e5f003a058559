import { existsSync } from "node:fs";
import { chmod, mkdtemp, open, rename, rm, writeFile } from "node:fs/promises";
import { databaseFileIn, passesIntegrityCheck } from "../database/data-folder.ts";
import { migrationsOf, type TableOwner } from "../database/open.ts";
import type { DatabaseConfig } from "../database/storage.ts";
import { codeOrMessage, StartError } from "../start-error.ts";
import { copyPostgresSite, copySqliteSite } from "./copy.ts";

/** Writes a site, which may be serving, to a new SQLite file. The file appears only once whole. */
export async function backUp(
  { data, databaseUrl }: DatabaseConfig,
  games: readonly TableOwner[],
  file: string,
): Promise<void> {
  if (existsSync(file)) throw new StartError(`${file} exists already. Name a new file.`);
  try {
    await using cleanUp = new AsyncDisposableStack();
    // Beside the file, since a rename cannot cross disks.
    const folder = await mkdtemp(`${file}.partial-`);
    cleanUp.defer(() => rm(folder, { recursive: true }));
    if (databaseUrl) await copyPostgresSite(databaseUrl, folder, migrationsOf(games));
    else copySqliteSite(databaseFileIn(data), folder);
    // SQLite copies rows without looking into them, and a bad backup would displace a good one.
    if (!passesIntegrityCheck(databaseFileIn(folder)))
      throw new StartError("The database is damaged. No backup was made.");
    await moveIntoPlace(databaseFileIn(folder), file);
  } catch (error) {
    if (error instanceof StartError) throw error;
    throw new StartError(`Cannot back up to ${file} (${codeOrMessage(error)}).`);
  }
}

async function moveIntoPlace(draft: string, file: string): Promise<void> {
  // It holds the server's secret.
  await chmod(draft, 0o600);
  const handle = await open(draft, "r+");
  await handle.sync().finally(() => handle.close());
  // Claims the name, or the rename would replace a file that has appeared meanwhile.
  await writeFile(file, "", { flag: "wx" });
  await rename(draft, file);
}
