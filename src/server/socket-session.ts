import { parseJson } from "#engine/json.ts";
import { clientMessage, identified, type ServerMessage } from "#engine/messages.ts";
import type { Connection } from "#engine/room.ts";
import type { Rooms } from "./rooms.ts";

interface Socket {
  send(text: string): unknown;
  /** Sends all that the callback does in one write. */
  cork(sends: () => void): void;
  close(code: number): void;
}

/** WebSocket's "try again later". */
const TRY_AGAIN = 1013;

/** One socket's conversation: a hello that takes a seat, then requests, answered in order. */
export class SocketSession {
  readonly #socket: Socket;
  readonly #rooms: Rooms;
  readonly #report: (error: unknown) => void;
  #connection?: Connection;
  #outgoing: string[] = [];
  #steps: Promise<void> = Promise.resolve();

  constructor(socket: Socket, rooms: Rooms, report: (error: unknown) => void) {
    this.#socket = socket;
    this.#rooms = rooms;
    this.#report = report;
  }

  receive(text: string): void {
    this.#step(() => this.#handle(parseJson(text)));
  }

  closed(): void {
    this.#step(async () => this.#connection?.close());
  }

  #step(work: () => Promise<void>): void {
    this.#steps = this.#steps.then(work).catch((error: unknown) => {
      // A room that cannot be read now is not gone: the client must keep its token and retry.
      this.#report(error);
      this.#socket.close(TRY_AGAIN);
    });
  }

  async #handle(json: unknown): Promise<void> {
    const { data: message } = clientMessage.safeParse(json);
    if (!message) return this.#refuse("malformed", identified.safeParse(json).data?.id);
    switch (message.type) {
      case "ping":
        return this.#send({ type: "pong" });
      case "hello":
        if (this.#connection) return this.#refuse("already-seated");
        this.#connection = await this.#rooms.connect(message, this.#send);
        if (!this.#connection) this.#send({ type: "no-seat" });
        return;
      default:
        if (!this.#connection) return this.#refuse("hello-first", message.id);
        return this.#connection.request(message);
    }
  }

  #refuse(code: string, id?: string): void {
    this.#send({ type: "refused", id, refusal: { code } });
  }

  /** A move's snapshot and its answer leave together: a write costs more than all the rules do. */
  readonly #send = (message: ServerMessage): void => {
    if (this.#outgoing.push(JSON.stringify(message)) === 1) process.nextTick(this.#flush);
  };

  readonly #flush = (): void => {
    const texts = this.#outgoing;
    this.#outgoing = [];
    this.#socket.cork(() => {
      for (const text of texts) this.#socket.send(text);
    });
  };
}
