import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "bun";
import type { Hono } from "hono";
import type { Millis } from "#engine/game.ts";
import { socketLimits } from "../limits.ts";
import type { Rooms } from "../rooms.ts";
import type { RouteContext } from "../served-game.ts";
import { type SocketData, Sockets } from "../sockets/sockets.ts";
import { causeOf, StartError } from "../start-error.ts";
import { type DoorSettings, makeDoor } from "./door.ts";
import { readLimitScale } from "./door-settings.ts";

interface Settings extends DoorSettings {
  readonly host: string;
  readonly port: number;
  /** How long stopping waits for what is in flight. */
  readonly drainTime?: Millis;
}

interface Parts {
  readonly routes: Hono<RouteContext>;
  readonly rooms: Rooms;
  readonly report: (error: unknown) => void;
}

export interface Listener {
  readonly port: number;
  openSockets(): number;
  /** Takes nothing new, answers what is in flight, and tells each socket to come back. */
  stop(): Promise<void>;
}

/** Half of what Docker allows between SIGTERM and SIGKILL. */
const DRAIN_TIME: Millis = 5000;

/** Takes the port, and hands each request to the routes or the sockets. */
export function listen(settings: Settings, parts: Parts): Listener {
  const sockets = new Sockets(socketLimits(readLimitScale(settings.env)), parts);
  const server = serve(settings, sockets, makeDoor(settings, parts.routes, sockets));
  return {
    port: server.port as number,
    openSockets: () => sockets.open,
    async stop(): Promise<void> {
      const drained = Promise.all([server.stop(), sockets.drain()]);
      await Promise.race([drained, sleep(settings.drainTime ?? DRAIN_TIME, null, { ref: false })]);
      // This cuts every connection at once. Its promise would still wait for a route that hangs.
      void server.stop(true);
    },
  };
}

function serve(
  { host, port }: Settings,
  sockets: Sockets,
  fetch: ReturnType<typeof makeDoor>,
): Server<SocketData> {
  try {
    return Bun.serve({
      hostname: host,
      port,
      development: false,
      reusePort: false,
      websocket: sockets.handler,
      fetch,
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
