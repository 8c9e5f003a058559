import type { Server, WebSocketHandler } from "bun";
import type { Hono } from "hono";
import type { RouteContext } from "./served-game.ts";
import type { SocketData } from "./sockets.ts";
import { causeOf, StartError } from "./start-error.ts";

/** Takes the port, and hands each request to the routes or the sockets. */
export function listen(
  { host, port }: { readonly host: string; readonly port: number },
  routes: Hono<RouteContext>,
  websocket: WebSocketHandler<SocketData>,
): Server<SocketData> {
  try {
    return Bun.serve({
      hostname: host,
      port,
      development: false,
      reusePort: false,
      websocket,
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
