/**
 * Freezes a sample of this build's database format in tests/formats/, for SQLite and PostgreSQL:
 * `bun tools/freeze-database.ts`. The sample is the newest one so far, upgraded.
 */
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { backUp } from "#server/backup/back-up.ts";
import { openStorage } from "#server/database/open.ts";
import { SERVED_GAMES } from "../src/app/cli/served-games.ts";
import { startPostgres } from "./scratch-postgres.ts";
import { findPostgres } from "./system-programs.js";

const SAMPLES = join(import.meta.dirname, "../tests/formats");

/** Tests load a sample into a schema of their own, so it must not name one. */
function dump(url: string): string {
  const program = join(findPostgres() as string, "pg_dump");
  const text = execFileSync(program, ["--inserts", "--no-owner", url], { encoding: "utf8" });
  const lines = text.replace(/\bpublic\./g, "").split("\n");
  const statements = lines.filter((line) => line && !/^(--|\\|SELECT .*search_path)/.test(line));
  return `-- Made by tools/freeze-database.ts.\n${statements.join("\n")}\n`;
}

const numbers = readdirSync(SAMPLES).map((file) =>
  Number(/^server-(\d+)\.sql$/.exec(file)?.[1] ?? 0),
);
const newest = Math.max(...numbers);
const next = join(SAMPLES, `server-${newest + 1}`);

const postgres = await startPostgres();
try {
  const site = { data: "", databaseUrl: postgres.url };
  await using loader = new Bun.SQL(postgres.url, { max: 1 });
  await loader.unsafe(readFileSync(join(SAMPLES, `server-${newest}.sql`), "utf8"));
  await (await openStorage(site, SERVED_GAMES)).database.destroy();
  await backUp(site, SERVED_GAMES, `${next}.sqlite`);
  chmodSync(`${next}.sqlite`, 0o644);
  writeFileSync(`${next}.sql`, dump(postgres.url));
  console.log(`Wrote ${next}.sqlite and ${next}.sql.`);
} finally {
  await postgres.remove();
}
