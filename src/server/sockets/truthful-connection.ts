import type { Seat } from "#engine/game.ts";
import type { ServerMessage } from "#engine/messages.ts";
import type { Connection, Room } from "#engine/room.ts";

/**
 * A database can store a move and then lose its answer. So a request is refused as `not-saved` only
 * once the room has been read again. If it cannot be, the request throws: the socket closes, and
 * the client sends it again.
 */
export function connectTruthfully(
  room: Room,
  seat: Seat,
  send: (message: ServerMessage) => void,
): Connection {
  let doubted: ServerMessage | undefined;
  const { request, close } = room.connect([seat], (message) => {
    if (message.type === "refused" && message.refusal.code === "not-saved") doubted = message;
    else send(message);
  });
  return {
    close,
    async request(asked): Promise<void> {
      await request(asked);
      if (!doubted) return;
      const refusal = doubted;
      doubted = undefined;
      if (!(await room.refresh()).ok) throw new Error("A room could not be read");
      const { id } = asked;
      send(room.record.table?.recent.includes(id) ? { type: "accepted", id } : refusal);
    },
  };
}
