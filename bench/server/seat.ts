import { once } from "node:events";
import { freshId } from "#engine/random.ts";
import type { ServerMessage, Ticket } from "#engine/room/messages.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Latest } from "./latest.ts";

/** One player's socket to Rumpus. */
export interface Seat<View> {
  readonly sees: Latest<Snapshot<View>>;
  /** Throws unless the request is accepted. */
  ask(request: object): Promise<void>;
  close(): void;
}

/** Gets a ticket from a route, and sits down with it. */
export async function takeSeat<View>(
  url: string,
  route: string,
  body: object,
): Promise<Seat<View> & Ticket> {
  const response = await fetch(`${url}/api/${route}`, {
    method: "POST",
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`Rumpus refused ${route}: ${await response.text()}`);
  const ticket: Ticket = await response.json();

  const sees = new Latest<Snapshot<View>>();
  const answers = new Latest<ServerMessage>();
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
  socket.onmessage = ({ data }) => {
    const message: ServerMessage<View> = JSON.parse(data);
    if (message.type === "snapshot") sees.hear(message.snapshot);
    else answers.hear(message);
  };
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", room: ticket.room, token: ticket.token }));
  await sees.until(() => true);

  async function ask(request: object): Promise<void> {
    const id = freshId();
    socket.send(JSON.stringify({ ...request, id }));
    const answer = await answers.until((heard) => heard.type !== "accepted" || heard.id === id);
    if (answer.type !== "accepted") throw new Error(`Rumpus answered ${JSON.stringify(answer)}`);
  }

  return { ...ticket, sees, ask, close: () => socket.close() };
}
