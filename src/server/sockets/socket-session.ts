import { compile } from "zod/mini";
import type { Millis } from "#engine/game.ts";
import {
  clientMessage,
  identified,
  type RoomRequest,
  type ServerMessage,
  type Ticket,
} from "#engine/room/messages.ts";
import type { Connection } from "#engine/room/room.ts";
import { parseClientJson } from "../http/client-json.ts";
import type { SocketCounter, SocketLimits } from "../limits.ts";
import type { Quota } from "../quota.ts";
import type { Rooms } from "../rooms.ts";

interface Socket {
  /** Gives 0 if the message was dropped, since the client has left too much unread. */
  send(text: string): number;
  /** Sends all that the callback does in one write. */
  cork(sends: () => void): void;
  close(code: number, reason: string): void;
  terminate(): void;
}

/** What all sessions share. */
export interface SessionParts {
  readonly rooms: Pick<Rooms, "connect">;
  readonly limits: SocketLimits;
  /** By token. */
  readonly seats: SocketCounter;
  readonly report: (error: unknown) => void;
}

/** Why the server closes a socket, with WebSocket's code: a breach, a restart, "try again later". */
const CLOSINGS = {
  "hello-first": 1008,
  "too-many": 1008,
  restarting: 1012,
  "not-saved": 1013,
  "too-many-sockets": 1013,
};

/** Compiled here, since the pages' content security policy lets them generate no code. */
const quickMessage = compile(clientMessage, { strict: true });

export const TIME_TO_SIT: Millis = 10_000;

/** One socket's conversation: a hello that takes a seat, then requests, answered in order. */
export class SocketSession {
  readonly #socket: Socket;
  readonly #parts: SessionParts;
  readonly #quota: Quota;
  /** A draining socket takes no more messages. A dismissed one also drops those that wait. */
  #phase: "open" | "draining" | "dismissed" = "open";
  #seat?: { readonly token: string; readonly connection: Connection };
  #unseated?: ReturnType<typeof setTimeout>;
  #outgoing: string[] = [];
  #steps: Promise<void> = Promise.resolve();
  #waiting = 0;
  /** When the latest message would have been due, had each come at the allowed rate. */
  #due: Millis = Number.NEGATIVE_INFINITY;

  constructor(socket: Socket, parts: SessionParts, quota: Quota) {
    this.#socket = socket;
    this.#parts = parts;
    this.#quota = quota;
    this.#unseated = setTimeout(() => this.#dismiss("hello-first"), TIME_TO_SIT);
  }

  receive(text: string): void {
    if (this.#phase !== "open") return;
    if (++this.#waiting > this.#parts.limits.waiting) this.#dismiss("too-many");
    else void this.#step(() => this.#take(text));
  }

  drain(): Promise<void> {
    if (this.#phase === "open") this.#phase = "draining";
    return this.#step(() => this.#dismiss("restarting"));
  }

  closed(): Promise<void> {
    this.#stopClock();
    return this.#step(() => {
      if (!this.#seat) return;
      this.#parts.seats.remove(this.#seat.token);
      this.#seat.connection.close();
    });
  }

  #step(work: () => Promise<void> | void): Promise<void> {
    this.#steps = this.#steps.then(work).catch((error: unknown) => {
      // A room that cannot be read now is not gone: the client must keep its token and retry.
      this.#parts.report(error);
      this.#dismiss("not-saved");
    });
    return this.#steps;
  }

  async #take(text: string): Promise<void> {
    if (this.#phase === "dismissed") return;
    const early = this.#pace();
    if (early > 0) await new Promise((resolve) => setTimeout(resolve, early));
    await this.#handle(parseClientJson(text));
    this.#waiting--;
  }

  /** Counts a message against the rate, and gives how much too early it is. */
  #pace(): Millis {
    const { perSecond, burst } = this.#parts.limits;
    const gap = 1000 / perSecond;
    const now = performance.now();
    this.#due = Math.max(this.#due, now - burst * gap) + gap;
    return this.#due - now;
  }

  #handle(json: unknown): Promise<void> | void {
    const { data: message } = quickMessage.safeParse(json);
    if (!message) return this.#refuse("malformed", identified.safeParse(json).data?.id);
    switch (message.type) {
      case "ping":
        return this.#send({ type: "pong" });
      case "hello":
        return this.#seat ? this.#refuse("already-seated") : this.#sit(message);
      default:
        if (!this.#seat) return this.#refuse("hello-first", message.id);
        if (message.type === "seat-bot") return this.#seatBot(this.#seat.connection, message);
        return this.#seat.connection.request(message);
    }
  }

  async #sit({ room, token }: Pick<Ticket, "room" | "token">): Promise<void> {
    const { rooms, seats } = this.#parts;
    if (seats.isFull(token)) return this.#dismiss("too-many-sockets");
    // Counted first, so that hellos sent all at once cannot slip past.
    seats.add(token);
    try {
      const connection = await rooms.connect({ room, token }, this.#send, this.#quota);
      if (!connection) return this.#send({ type: "no-seat" });
      this.#seat = { token, connection };
      this.#stopClock();
    } finally {
      if (!this.#seat) seats.remove(token);
    }
  }

  async #seatBot(
    connection: Connection,
    request: Extract<RoomRequest, { type: "seat-bot" }>,
  ): Promise<void> {
    const checked = await this.#quota.checkText("name", request.name);
    if (checked.ok) await connection.request(request);
    else this.#send({ type: "refused", id: request.id, refusal: checked.refusal });
  }

  #stopClock(): void {
    clearTimeout(this.#unseated);
    this.#unseated = undefined;
  }

  #dismiss(reason: keyof typeof CLOSINGS): void {
    this.#phase = "dismissed";
    this.#flush();
    this.#socket.close(CLOSINGS[reason], reason);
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
      // Bun's `closeOnBackpressureLimit` leaves a socket open for as long as its client writes.
      if (texts.some((text) => this.#socket.send(text) === 0)) this.#socket.terminate();
    });
  };
}
