import type { WebSocketHandler } from "bun";
import { MESSAGE_LIMIT } from "./limits.ts";
import type { Rooms } from "./rooms.ts";
import { SocketSession } from "./socket-session.ts";

export interface SocketData {
  session?: SocketSession;
}

/** Bun pings a quiet socket before this runs out, so only a dead one is closed. */
const IDLE_SECONDS = 32;

export function makeSocketHandler(
  rooms: Rooms,
  report: (error: unknown) => void,
): WebSocketHandler<SocketData> {
  return {
    maxPayloadLength: MESSAGE_LIMIT,
    idleTimeout: IDLE_SECONDS,
    open: (socket) => {
      socket.data.session = new SocketSession(socket, rooms, report);
    },
    message: (socket, message) => socket.data.session?.receive(message.toString()),
    close: (socket) => socket.data.session?.closed(),
  };
}
