import type { Server } from "bun";
import type { Hono } from "hono";
import type { Rooms } from "./rooms.ts";
import type { Environment, RouteContext } from "./served-game.ts";
import { makeSocketHandler, type SocketData } from "./sockets.ts";
import { causeOf, StartError } from "./start-error.ts";

interface Settings {
  readonly host: string;
  readonly port: number;
  readonly env: Environment;
}

interface Parts {
  readonly routes: Hono<RouteContext>;
  readonly rooms: Rooms;
  readonly report: (error: unknown) => void;
}

export interface Listener {
  readonly port: number;
  openSockets(): number;
  stop(): Promise<void>;
}

/** Takes the port, and hands each request to the routes or the sockets. */
export function listen(settings: Settings, parts: Parts): Listener {
  const server = serve(settings, parts);
  return {
    port: server.port as number,
    openSockets: () => server.pendingWebSockets,
    stop: () => server.stop(true),
  };
}

function serve({ host, port }: Settings, { routes, rooms, report }: Parts): Server<SocketData> {
  try {
    return Bun.serve({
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
    const cause = causeOf(error);
    throw new StartError(
      cause === "EADDRINUSE"
        ? `Port ${port} is already in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port} (${cause}). Check --host and --port.`,
    );
  }
}
