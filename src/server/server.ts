import type { Logger } from "pino";
import type { Millis } from "#engine/game.ts";
import type { SteadyTime } from "#engine/game-time.ts";
import type { Label } from "#engine/label.ts";
import { makeLiveEnvironment, ownSteadyTime, wait } from "#engine/room/live-environment.ts";
import { startChore } from "./chore.ts";
import { lockFolder } from "./database/data-folder.ts";
import { isSuperseded } from "./database/migrate.ts";
import { migrationsOf, openStorage } from "./database/open.ts";
import type { Whereabouts } from "./database/storage.ts";
import { keepInStep } from "./fleet/keep-in-step.ts";
import { HEARTBEAT, Roster } from "./fleet/roster.ts";
import { listen } from "./http/listen.ts";
import { makeRoutes } from "./http/routes.ts";
import { findMachineClock } from "./machine-clock.ts";
import { ErrorLog } from "./monitoring/error-log.ts";
import { DatabaseProbe, makeHealthCheck } from "./monitoring/health.ts";
import type { MetricsAddress } from "./monitoring/metrics.ts";
import { Rooms } from "./rooms.ts";
import { RunningTime, SAVE_EVERY } from "./running-time.ts";
import { findSecret } from "./secret.ts";
import type { Environment, ServedGame } from "./served-game.ts";
import { DatabaseStore } from "./store/database-store.ts";
import { expireRooms } from "./store/expiry.ts";
import { timelyId } from "./tokens.ts";

export interface ServerSettings extends Whereabouts {
  readonly host: string;
  readonly port: number;
  /** The folder of built pages. */
  readonly site: string;
  readonly games: readonly ServedGame[];
  /** Serves this game at the root, and none of the others. */
  readonly only?: Label;
  /** Where to serve metrics. Without it none are kept. */
  readonly metrics?: MetricsAddress;
  /** Where the secret and the games' own settings are read from. */
  readonly env: Environment;
  readonly log: Logger;
  readonly now?: () => Millis;
  /** A clock that nobody can set. */
  readonly steadyTime?: () => SteadyTime;
}

export interface RunningServer {
  readonly port: number;
  readonly metricsPort?: number;
  /** Resolves if a newer build upgrades the database. This server can store nothing more. */
  readonly superseded: Promise<void>;
  stop(): Promise<void>;
}

const MINUTE: Millis = 60_000;
/** Commits go one after another, so one that is never answered would hold up every table. */
const LONGEST_QUERY: Millis = 10_000;

/** Throws a `StartError` for what the host can put right. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { site, only, env, log, now = Date.now } = settings;
  const errors = new ErrorLog(log, now);
  const metrics =
    settings.metrics && new (await import("./monitoring/metrics.ts")).Metrics(settings.metrics);
  // Parts stop in the reverse of this order, at the end or as soon as one fails to start.
  await using parts = new AsyncDisposableStack();

  const lock = settings.databaseUrl ? undefined : parts.use(lockFolder(settings.data));
  const storage = await openStorage(settings, settings.games);
  const { database } = storage;
  parts.defer(() => database.destroy());
  lock?.noteSite();
  // Only now, since migrating may take much longer.
  storage.limitQueries?.(LONGEST_QUERY);

  const probe = new DatabaseProbe(storage);
  function report(error: unknown): undefined {
    probe.note(error);
    errors.report(error);
  }

  const superseded = Promise.withResolvers<void>();
  async function checkFormat(): Promise<void> {
    if (await isSuperseded(database, migrationsOf(settings.games))) superseded.resolve();
  }
  // A SQLite file cannot be upgraded while it is open.
  if (storage.kind === "postgres") parts.defer(startChore(HEARTBEAT, checkFormat, report));

  const clock = await RunningTime.open(database);
  const runningTime = clock.now;
  parts.defer(() => clock.save().catch(report));
  // Several servers save often, to keep their counts within seconds of each other.
  parts.defer(startChore(storage.listen ? HEARTBEAT : SAVE_EVERY, () => clock.save(), report));

  const secret = await findSecret(database, env, log);
  const services = { database, ...secret, env, log, now, runningTime, wait, report };
  const served = settings.games.filter(({ id }) => !only || id === only.id);
  const games = served.map((game) => parts.adopt(game.open(services), (open) => open.stop?.()));

  const store = new DatabaseStore(storage, games, runningTime);
  metrics?.watch(store);
  const fleet = storage.listen && new Roster(database);
  const steadyTime = settings.steadyTime ?? findMachineClock() ?? ownSteadyTime;
  const host = {
    ...makeLiveEnvironment({ store, report }),
    steadyTime: () => ({ ...steadyTime(), running: runningTime() }),
    store,
    now,
    runningTime,
    fleet,
    freshId: timelyId,
  };
  const rooms = new Rooms(
    games.map(({ kit }) => kit),
    host,
  );
  if (fleet) parts.defer(await keepInStep(storage, rooms, fleet, report));
  parts.defer(() => rooms.settled());
  parts.defer(startChore(fleet ? HEARTBEAT : MINUTE / 6, () => rooms.tend(), report));
  parts.defer(startChore(MINUTE, () => rooms.sweep(), report));
  parts.defer(startChore(60 * MINUTE, deleteOldRooms, report));

  async function deleteOldRooms(stop: AbortSignal): Promise<void> {
    const count = await expireRooms(database, runningTime(), stop);
    if (count > 0) log.info({ rooms: count }, "Deleted rooms that nobody had used for 90 days");
  }

  const isHealthy = makeHealthCheck(probe, report);
  const countAnswer = metrics?.countAnswer;
  const routes = makeRoutes({ games, rooms, site, only, env, isHealthy, countAnswer, report });
  const server = listen(settings, { routes, rooms, report });
  parts.defer(server.stop);

  const exporter = metrics?.serve({
    isHealthy,
    sockets: server.openSockets,
    rooms: () => rooms.loaded,
    errors: () => errors.count,
  });
  parts.defer(() => exporter?.stop(true));

  const running = parts.move();
  return {
    port: server.port,
    metricsPort: exporter?.port,
    superseded: superseded.promise,
    stop: () => running.disposeAsync(),
  };
}
