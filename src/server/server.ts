import type { Server, WebSocketHandler } from "bun";
import type { Logger } from "pino";
import type { Millis } from "#engine/game.ts";
import { makeLiveHost, wait } from "#engine/live-host.ts";
import { openDatabase } from "./database/open.ts";
import { DatabaseStore } from "./database-store.ts";
import { Rooms } from "./rooms.ts";
import { MESSAGE_LIMIT, makeRoutes } from "./routes.ts";
import { findSecret } from "./secret.ts";
import type { Environment, OpenGame, ServedGame, Services } from "./served-game.ts";
import { SocketSession } from "./socket-session.ts";
import { causeOf, StartError } from "./start-error.ts";

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  /** The folder that holds the database. */
  readonly data: string;
  /** The folder of built pages. */
  readonly site: string;
  readonly games: readonly ServedGame[];
  /** Where the secret and the games' own settings are read from. */
  readonly env: Environment;
  readonly log: Logger;
  readonly now?: () => Millis;
}

export interface RunningServer {
  readonly port: number;
  stop(): Promise<void>;
}

interface SocketData {
  session?: SocketSession;
}

const SWEEP_EVERY = 60_000;
/** Bun pings a quiet socket before this runs out, so only a dead one is closed. */
const SOCKET_IDLE_SECONDS = 32;

/** Throws a `StartError` for what the host can put right. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const database = await openDatabase(settings.data, settings.games);
  const games: OpenGame[] = [];
  const close = async (): Promise<void> => {
    await Promise.all(games.map((game) => game.stop?.()));
    await database.destroy();
  };
  try {
    const { env, log, now = Date.now } = settings;
    const services = { database, ...(await findSecret(database, env, log)), env, log, now, wait };
    for (const game of settings.games) games.push(game.open(services));
    const server = listen(settings, services, games);
    return { port: server.port, stop: () => server.stop().finally(close) };
  } catch (error) {
    await close();
    throw error;
  }
}

function listen(
  { host, port, site }: ServerSettings,
  { database, log, now }: Services,
  games: readonly OpenGame[],
): RunningServer {
  const report = (error: unknown): undefined => void log.error(error);
  const store = new DatabaseStore(database, games);
  const kits = games.map(({ kit }) => kit);
  const rooms = new Rooms(kits, { ...makeLiveHost({ store, report }), store, now });
  const routes = makeRoutes({ games, rooms, store, site, report });

  let server: Server<SocketData>;
  try {
    server = Bun.serve({
      hostname: host,
      port,
      development: false,
      reusePort: false,
      websocket: makeSocketHandler(rooms, report),
      fetch(request: Request, self: Server<SocketData>): Response | Promise<Response> | undefined {
        if (new URL(request.url).pathname === "/ws" && self.upgrade(request, { data: {} })) {
          return undefined;
        }
        return routes.fetch(request, { address: self.requestIP(request)?.address ?? "unknown" });
      },
    });
  } catch (error) {
    throw explainListenError(error, host, port);
  }

  const sweeper = setInterval(() => rooms.sweep().catch(report), SWEEP_EVERY);
  return {
    port: server.port as number,
    async stop(): Promise<void> {
      clearInterval(sweeper);
      await server.stop(true);
      await rooms.settled();
      await store.settled();
    },
  };
}

function makeSocketHandler(
  rooms: Rooms,
  report: (error: unknown) => void,
): WebSocketHandler<SocketData> {
  return {
    maxPayloadLength: MESSAGE_LIMIT,
    idleTimeout: SOCKET_IDLE_SECONDS,
    open: (socket) => {
      socket.data.session = new SocketSession(socket, rooms, report);
    },
    message: (socket, message) => socket.data.session?.receive(message.toString()),
    close: (socket) => socket.data.session?.closed(),
  };
}

function explainListenError(error: unknown, host: string, port: number): StartError {
  const cause = causeOf(error);
  return new StartError(
    cause === "EADDRINUSE"
      ? `Port ${port} is already in use. Stop what is using it, or choose another with --port.`
      : `Cannot listen on ${host}, port ${port} (${cause}). Check --host and --port.`,
  );
}
