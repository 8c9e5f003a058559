import type { Logger } from "pino";
import type { GameLabel, Millis } from "#engine/game.ts";
import type { SteadyTime } from "#engine/game-time.ts";
import type { TurnEvent } from "#engine/room/environment.ts";
import { makeLiveEnvironment, ownSteadyTime, wait } from "#engine/room/live-environment.ts";
import { findMachineClock, RunningTime, SAVE_EVERY } from "./clocks.ts";
import { Codes } from "./codes.ts";
import { lockFolder } from "./database/data-folder.ts";
import { isSuperseded } from "./database/migrate.ts";
import { migrationsOf, openStorage } from "./database/open.ts";
import type { DatabaseConfig } from "./database/storage.ts";
import { expireGroups } from "./groups/groups.ts";
import { makeGroupRows } from "./groups/members.ts";
import { makeGroupRoutes } from "./groups/routes.ts";
import { countWins } from "./groups/wins.ts";
import { listen } from "./http/listen.ts";
import { makeRoutes } from "./http/routes.ts";
import { ErrorLog } from "./monitoring/error-log.ts";
import { DatabaseProbe, makeHealthCheck } from "./monitoring/health.ts";
import type { MetricsAddress } from "./monitoring/metrics.ts";
import { startPeriodicTask } from "./periodic-task.ts";
import { Copies } from "./players/copies.ts";
import { makeCopyRoutes, markPages } from "./players/copy-routes.ts";
import { expireDevices } from "./players/expiry.ts";
import { makeLinkRoutes } from "./players/link-routes.ts";
import { Links } from "./players/links.ts";
import { Players } from "./players/players.ts";
import { makePlayerRoutes } from "./players/routes.ts";
import { PlayerSeats } from "./players/seats.ts";
import { identifyVisitors } from "./players/visitor.ts";
import { openPush, type PushStandIn } from "./push/push.ts";
import { ClusterMembership, HEARTBEAT, joinCluster } from "./rooms/cluster.ts";
import { makeCodeRoutes } from "./rooms/code-routes.ts";
import { DatabaseStore } from "./rooms/database-store.ts";
import { expireRooms } from "./rooms/expiry.ts";
import { Rooms } from "./rooms/rooms.ts";
import { makeWatchRoutes } from "./rooms/watch-routes.ts";
import { loadSecret } from "./secrets.ts";
import type { EnvVars, ServedGame, Services } from "./served-game.ts";

interface ServerConfig extends DatabaseConfig {
  readonly host: string;
  readonly port: number;
  /** The folder of built pages. */
  readonly site: string;
  readonly games: readonly ServedGame[];
  /** Serves this game at the root, and none of the others. */
  readonly only?: GameLabel;
  /** Where to serve metrics. Without it none are kept. */
  readonly metrics?: MetricsAddress;
  /** Where the secret and the games' own settings are read from. */
  readonly env: EnvVars;
  readonly log: Logger;
  readonly now?: () => Millis;
  /** A monotonic clock. */
  readonly steadyTime?: () => SteadyTime;
  readonly pushStandIn?: PushStandIn;
}

export interface RunningServer {
  readonly port: number;
  readonly metricsPort?: number;
  /** Resolves if a newer build upgrades the database. This server's writes are then refused. */
  readonly superseded: Promise<void>;
  stop(): Promise<void>;
}

const MINUTE: Millis = 60_000;
/** Commits run one at a time, so without a timeout one hung query would block every room. */
const QUERY_TIMEOUT: Millis = 10_000;

/** Throws a `StartError` for a problem that the administrator can fix. */
export async function startServer(config: ServerConfig): Promise<RunningServer> {
  const { site, only, env, log, now = Date.now } = config;
  const errors = new ErrorLog(log, now);
  const metrics =
    config.metrics && new (await import("./monitoring/metrics.ts")).Metrics(config.metrics);
  // Everything added here is stopped in reverse order, at shutdown or if a later step fails.
  await using cleanUp = new AsyncDisposableStack();

  const lock = config.databaseUrl ? undefined : cleanUp.use(lockFolder(config.data));
  const storage = await openStorage(config, config.games);
  const { database } = storage;
  cleanUp.defer(() => database.destroy());
  lock?.markSiteCreated();
  // The timeout is set after migrating, which may take much longer.
  storage.setQueryTimeout?.(QUERY_TIMEOUT);

  const probe = new DatabaseProbe(storage);
  function report(error: unknown): undefined {
    probe.note(error);
    errors.report(error);
  }

  const superseded = Promise.withResolvers<void>();
  async function checkFormat(): Promise<void> {
    if (await isSuperseded(database, migrationsOf(config.games))) superseded.resolve();
  }
  // Only PostgreSQL needs this check, since a SQLite file cannot be upgraded while it is open.
  if (storage.kind === "postgres") cleanUp.defer(startPeriodicTask(HEARTBEAT, checkFormat, report));

  const clock = await RunningTime.open(database);
  const runningTime = clock.now;
  cleanUp.defer(() => clock.save().catch(report));
  // In a cluster each server saves often, to keep their counts within seconds of each other.
  cleanUp.defer(
    startPeriodicTask(storage.listen ? HEARTBEAT : SAVE_EVERY, () => clock.save(), report),
  );

  const secret = await loadSecret(database, env, log);
  const players = new Players(database, now, runningTime);
  const codes = new Codes(database, runningTime);
  const services: Services = {
    database,
    players,
    codes,
    ...secret,
    env,
    log,
    now,
    runningTime,
    wait,
    report,
  };
  const served = config.games.filter(({ id }) => !only || id === only.id);
  const games = served.map((game) => cleanUp.adopt(game.open(services), (open) => open.stop?.()));

  const store = new DatabaseStore(storage, games, runningTime, (room, transaction) =>
    countWins(services, room, transaction),
  );
  metrics?.watch(store);
  const cluster = storage.listen && new ClusterMembership(database);
  const steadyTime = config.steadyTime ?? findMachineClock() ?? ownSteadyTime;
  const environment = {
    ...makeLiveEnvironment({ store, report }),
    steadyTime: () => ({ ...steadyTime(), running: runningTime() }),
    store,
    now,
    runningTime,
    cluster,
    codes,
    freshId: timeOrderedId,
    onTurn: (event: TurnEvent): void => push.turns.onTurn(event),
  };
  const kits = games.map(({ kit }) => kit);
  const rooms = new Rooms(kits, environment);
  const seats = new PlayerSeats(services, rooms);
  players.register(seats);
  const copies = new Copies(database, now);
  players.register(copies);
  const push = openPush(services, { games: served, rooms, seats }, config.pushStandIn);
  cleanUp.defer(() => push.turns.stop());
  if (cluster) cleanUp.defer(await joinCluster(storage, rooms, cluster, report));
  cleanUp.defer(() => rooms.stop());
  cleanUp.defer(
    startPeriodicTask(cluster ? HEARTBEAT : MINUTE / 6, () => rooms.runDueWork(), report),
  );
  cleanUp.defer(startPeriodicTask(MINUTE, () => rooms.expireCodes(), report));
  cleanUp.defer(startPeriodicTask(MINUTE / 12, () => rooms.resumeBots(), report));
  cleanUp.defer(startPeriodicTask(60 * MINUTE, deleteOldRooms, report));

  async function deleteOldRooms(stop: AbortSignal): Promise<void> {
    const count = await expireRooms(database, runningTime(), stop);
    if (count > 0) log.info({ rooms: count }, "Deleted rooms that nobody had used for 90 days");
  }

  const links = new Links(services);
  players.register(links);
  cleanUp.defer(startPeriodicTask(10 * MINUTE, () => links.deleteStale(), report));
  cleanUp.defer(startPeriodicTask(60 * MINUTE, () => codes.deleteEnded(), report));
  const groups = { ...services, games, rooms, seats };
  players.register(makeGroupRows(groups));
  cleanUp.defer(startPeriodicTask(60 * MINUTE, (stop) => expireGroups(groups, stop), report));
  const api = {
    copy: makeCopyRoutes(copies),
    code: makeCodeRoutes({ codes, now, kits, rooms, tables: seats.tables }),
    group: makeGroupRoutes(groups),
    link: makeLinkRoutes(links, services),
    player: makePlayerRoutes(players, seats),
    push: push.routes,
    watch: makeWatchRoutes(rooms, codes),
  };

  // It starts once every part has registered its players' rows, or it would leave those behind.
  cleanUp.defer(startPeriodicTask(60 * MINUTE, (stop) => expireDevices(services, stop), report));

  const isHealthy = makeHealthCheck(probe, report);
  const routes = makeRoutes({
    games,
    rooms,
    identify: identifyVisitors(services, seats),
    markPages: markPages(services, copies),
    api,
    site,
    only,
    env,
    isHealthy,
    countResponse: metrics?.countResponse,
    report,
  });
  const server = listen(config, { routes, rooms, report });
  cleanUp.defer(server.stop);

  const exporter = metrics?.serve({
    isHealthy,
    sockets: server.openSockets,
    rooms: () => rooms.loaded,
    errors: () => errors.count,
  });
  cleanUp.defer(() => exporter?.stop(true));

  const running = cleanUp.move();
  return {
    port: server.port,
    metricsPort: exporter?.port,
    superseded: superseded.promise,
    stop: () => running.disposeAsync(),
  };
}

/**
 * An ID for a room or a table. It begins with the time, so that the rows of games in progress are
 * adjacent and a commit writes few pages. It is guessable, so never use it as a secret.
 */
function timeOrderedId(): string {
  return Date.now().toString(16).padStart(11, "0") + crypto.randomUUID().slice(-9);
}
