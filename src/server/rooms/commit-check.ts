import type { Seat } from "#engine/game.ts";
import type { ServerMessage } from "#engine/room/messages.ts";
import type { Connection, Room } from "#engine/room/room.ts";
import type { Send, Subscriber } from "#engine/room/subscribers.ts";

/**
 * Connects to a room, and checks each `not-saved` refusal before passing it on. A commit can
 * succeed even though the database's reply is lost, so the room is read again to see whether the
 * move was stored. If that read fails the request throws, the socket closes, and the client sends
 * the request again.
 */
export function connectWithCommitCheck(
  room: Room,
  seat: Seat,
  send: Send,
  client: Pick<Subscriber, "quota" | "key">,
): Connection {
  let heldRefusal: ServerMessage | undefined;
  const forward = (message: ServerMessage): void => {
    if (message.type === "refused" && message.refusal.code === "not-saved") heldRefusal = message;
    else send(message);
  };
  const { request, close } = room.connect([seat], forward, client);
  return {
    close,
    async request(asked): Promise<void> {
      await request(asked);
      if (!heldRefusal) return;
      const refusal = heldRefusal;
      heldRefusal = undefined;
      if (!(await room.refresh()).ok) throw new Error("A room could not be read");
      const { id } = asked;
      send(room.record.table?.recent.includes(id) ? { type: "accepted", id } : refusal);
    },
  };
}
