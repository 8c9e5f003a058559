import type { Logger } from "pino";
import type { GameLabel, Millis } from "#engine/game.ts";
import type { SteadyTime } from "#engine/game-time.ts";
import { wait } from "#engine/room/live-environment.ts";
import { RunningTime, SAVE_EVERY } from "./clocks.ts";
import { Codes } from "./codes.ts";
import { lockFolder } from "./database/data-folder.ts";
import { isSuperseded } from "./database/migrate.ts";
import { migrationsOf, openStorage } from "./database/open.ts";
import type { DatabaseConfig } from "./database/storage.ts";
import { Feeds } from "./feeds.ts";
import { allowForArchive } from "./groups/classes/archive.ts";
import { openClasses } from "./groups/classes/open.ts";
import { openGroups } from "./groups/open.ts";
import { countWins } from "./groups/wins.ts";
import { listen } from "./http/listen.ts";
import { makeRoutes } from "./http/routes.ts";
import { ErrorLog } from "./monitoring/error-log.ts";
import { DatabaseProbe, makeHealthCheck } from "./monitoring/health.ts";
import type { MetricsAddress } from "./monitoring/metrics.ts";
import { type ServerPart, startParts } from "./part.ts";
import { startPeriodicTask } from "./periodic-task.ts";
import { openPlayers } from "./players/open.ts";
import { Players } from "./players/players.ts";
import { openPush, type PushStandIn } from "./push/open.ts";
import { ClusterMembership, HEARTBEAT, joinCluster } from "./rooms/cluster.ts";
import { DatabaseStore } from "./rooms/database-store.ts";
import { openRooms } from "./rooms/open.ts";
import type { Rooms } from "./rooms/rooms.ts";
import { loadSecret } from "./secrets.ts";
import type { ClassArchive, EnvVars, OpenGame, ServedGame, Services } from "./served-game.ts";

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

  const { secret, hasOwnSecret } = await loadSecret(database, env, log);
  const feeds = new Feeds(secret, report);
  const archives: ClassArchive[] = [];
  const stopping = new AbortController();
  const services: Services = {
    database,
    players: new Players(database, now, runningTime),
    codes: new Codes(database, runningTime, () => archives.some((each) => each.isRestoring)),
    feeds,
    secret,
    hasOwnSecret,
    env,
    log,
    now,
    runningTime,
    wait,
    report,
    stopping: stopping.signal,
  };
  const served = config.games.filter(({ id }) => !only || id === only.id);
  const games = served.map((game) => cleanUp.adopt(game.open(services), (open) => open.stop?.()));

  const store = new DatabaseStore(storage, games, runningTime, (room, transaction) =>
    countWins(services, room, transaction),
  );
  metrics?.watch(store);
  const cluster = storage.listen && new ClusterMembership(database);
  const { rooms, seats, ...roomsPart } = openRooms(services, {
    kits: games.map(({ kit }) => kit),
    store,
    cluster,
    steadyTime: config.steadyTime,
    onTurn: (event): void => push.turns.onTurn(event),
  });
  const push = openPush(services, { games: served, rooms, seats }, config.pushStandIn);
  cleanUp.defer(() => push.turns.stop());
  if (cluster) cleanUp.defer(await joinCluster(storage, rooms.upkeep, cluster, report));
  cleanUp.defer(() => rooms.stop());
  cleanUp.defer(() => stopping.abort());

  const { identify, markPages, ...playersPart } = openPlayers(services, seats, () =>
    archives.some((each) => each.isIncomplete),
  );
  const groups = openGroups({ ...services, games, rooms, seats });
  const classes = openClasses(services, games, rooms);
  const gameParts = games.map((game) => partOf(game, rooms));
  const parts = [roomsPart, playersPart, push, groups, classes, ...gameParts];
  const api = startParts(parts, services, cleanUp);
  // Restoring a class may merge or unlink players, so it starts once every part's rows are known.
  archives.push(...games.flatMap((game) => game.classArchive?.(rooms) ?? []));

  const isHealthy = makeHealthCheck(probe, report);
  const routes = makeRoutes({
    games,
    identify,
    markPages,
    middleware: archives.map((archive) => allowForArchive(services, archive)),
    api,
    site,
    only,
    env,
    isHealthy,
    countResponse: metrics?.countResponse,
    report,
  });
  cleanUp.defer(() => feeds.stop());
  const server = listen(config, { routes, rooms, feeds, report });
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

function partOf(game: OpenGame, rooms: Rooms): ServerPart {
  const rows = game.playerRows?.(rooms);
  return {
    api: { [game.kit.game.id]: game.routes(rooms) },
    playerRows: rows && [rows],
    tasks: game.tasks?.(rooms),
  };
}
