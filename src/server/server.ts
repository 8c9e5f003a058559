import type { Server, WebSocketHandler } from "bun";
import type { Logger } from "pino";
import { makeLiveHost } from "#engine/live-host.ts";
import { Rooms } from "./rooms.ts";
import { MESSAGE_LIMIT, makeRoutes } from "./routes.ts";
import type { ServedGame } from "./served-game.ts";
import { SocketSession } from "./socket-session.ts";
import { openDatabase } from "./sqlite-database.ts";
import { SqliteStore } from "./sqlite-store.ts";
import { causeOf, StartError } from "./start-error.ts";

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  /** The folder that holds the database. */
  readonly data: string;
  /** The folder of built pages. */
  readonly site: string;
  readonly games: readonly ServedGame[];
  readonly log: Logger;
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
export function startServer({ host, port, data, site, games, log }: ServerSettings): RunningServer {
  const report = (error: unknown): void => log.error(error);
  const store = new SqliteStore(openDatabase(data));
  const kits = games.flatMap(({ online }) => online?.kit ?? []);
  const rooms = new Rooms(kits, { ...makeLiveHost({ store, report }), store });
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
    void store.close();
    throw explainListenError(error, host, port);
  }

  const sweeper = setInterval(() => rooms.sweep().catch(report), SWEEP_EVERY);
  return {
    port: server.port as number,
    async stop(): Promise<void> {
      clearInterval(sweeper);
      await server.stop(true);
      await rooms.settled();
      await store.close();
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
