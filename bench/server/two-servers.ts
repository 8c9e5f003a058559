import { readFileSync } from "node:fs";
import { SQL } from "bun";
import { startPostgres } from "../../tools/scratch-postgres.ts";
import { type Cost, type Load, measureLoad, openTables, type Table, warmUpServer } from "./load.ts";
import { startCommand } from "./rumpus.ts";
import { openNumberWarmer } from "./rumpus-tables.ts";

interface SharedCost extends Cost {
  readonly databaseCpuMicrosPerMove: number;
}

/** Two servers on one PostgreSQL with its durable defaults. Every table has a player on each. */
export async function measureTwoServers(count: number, load: Load): Promise<SharedCost> {
  await using cleanUp = new AsyncDisposableStack();
  const { url } = cleanUp.adopt(await startPostgres(), (postgres) => postgres.remove());
  const database = cleanUp.adopt(new SQL(url, { max: 1 }), (sql) => sql.close());
  const one = cleanUp.use(await startCommand("--database-url", url));
  const other = cleanUp.use(await startCommand("--database-url", url));

  const databaseReadings: Map<number, number>[] = [];
  async function cpuMicros(): Promise<number> {
    const processes: { pid: number }[] = await database`SELECT pid FROM pg_stat_activity`;
    databaseReadings.push(new Map(processes.map(({ pid }) => [pid, cpuMicrosOf(pid)])));
    return (await one.cpuMicros()) + (await other.cpuMicros());
  }

  const openTable = (): Promise<Table> => openNumberWarmer([one.url, other.url]);
  const tables = cleanUp.use(await openTables({ openTable }, count));
  await warmUpServer(tables);
  const cost = await measureLoad({ cpuMicros }, tables, load);
  const [before, after = []] = databaseReadings;
  const used = [...after].reduce((sum, [pid, cpu]) => sum + cpu - (before?.get(pid) ?? 0), 0);
  return { ...cost, databaseCpuMicrosPerMove: used / cost.moves };
}

/** Linux only. Each of PostgreSQL's processes has one thread. */
function cpuMicrosOf(pid: number): number {
  return Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10) / 1000;
}
