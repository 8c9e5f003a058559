import { closeSync, openSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openStorage } from "#server/database/open.ts";
import { FROM_SOURCE, scratchFolder, startRumpus } from "#tests/support/rumpus-process.ts";
import { testDatabase } from "#tests/support/storage.ts";
import { SERVED_GAMES } from "../../../src/app/cli/served-games.ts";
import { until } from "./until.ts";

const [BUN, MAIN] = FROM_SOURCE;
const preload = (file) => ["--preload", join(import.meta.dirname, file)];

export const DATABASES = ["SQLite", "PostgreSQL"];

/** The `databaseUrl` of an empty database of that kind. */
export const emptyDatabase = async (kind) => (kind === "PostgreSQL" ? testDatabase() : undefined);

/**
 * Starts real server processes on one database, and opens a connection to it for the test. The
 * servers log to a file, and reach the database at `via`.
 */
export async function openSite(
  databaseUrl,
  { servers: count = 1, via = databaseUrl, env = {}, hasHastyBots = false } = {},
) {
  await using cleanUp = new AsyncDisposableStack();
  const data = cleanUp.adopt(scratchFolder(), (folder) => rmSync(folder, { recursive: true }));
  const log = join(data, "log");
  const stderr = cleanUp.adopt(openSync(log, "a"), closeSync);
  const settings = {
    data,
    command: [
      BUN,
      ...preload("heap-probe.ts"),
      ...(hasHastyBots ? preload("hasty-bots.ts") : []),
      MAIN,
    ],
    stderr,
    env: { ...process.env, DATABASE_URL: via, ...env },
  };
  const servers = [];
  while (servers.length < count) {
    servers.push(cleanUp.adopt(await startRumpus(settings), ({ kill }) => kill("SIGKILL")));
  }
  const { database } = await openStorage({ data, databaseUrl }, SERVED_GAMES);
  cleanUp.defer(() => database.destroy());

  const readLog = () => readFileSync(log, "utf8");

  const running = cleanUp.move();
  return {
    servers,
    database,
    readLog,
    /** The first server's `bytes`, `objects` and `timers`, once its garbage is collected. */
    async measureHeap() {
      const from = readLog().length;
      process.kill(servers[0].pid, "SIGUSR2");
      const [, heap] = await until(() => /^heap (.*)\n/m.exec(readLog().slice(from)));
      return JSON.parse(heap);
    },
    async room(id) {
      const rooms = database.selectFrom("rooms").select("record");
      return JSON.parse((await rooms.where("id", "=", id).executeTakeFirstOrThrow()).record);
    },
    async journal() {
      const lines = database.selectFrom("journal").select("line").orderBy("sequence");
      return (await lines.execute()).map(({ line }) => JSON.parse(line));
    },
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
