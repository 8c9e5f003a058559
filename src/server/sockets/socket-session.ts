import { compile } from "zod/mini";
import type { Millis } from "#engine/game.ts";
import {
  clientMessage,
  type Hello,
  identified,
  type RequestOf,
  type ServerMessage,
  type WatchRequest,
} from "#engine/room/messages.ts";
import type { Connection } from "#engine/room/room.ts";
import type { Feeds } from "../feeds.ts";
import { parseClientJson } from "../http/client-json.ts";
import type { SocketCounter, SocketLimits } from "../limits/limits.ts";
import type { Quota } from "../limits/quota.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { Outbox, type OutgoingSocket } from "./outbox.ts";

interface Socket extends OutgoingSocket {
  close(code: number, reason: string): void;
}

/** What all sessions share. */
export interface SessionContext {
  readonly rooms: Pick<Rooms, "connect" | "watch" | "commitPause">;
  readonly feeds: Pick<Feeds, "follow">;
  readonly limits: SocketLimits;
  /** Counts the open sockets of each seat, by its token, and of each watcher, by its secret. */
  readonly seats: SocketCounter;
  readonly report: (error: unknown) => void;
}

/** The close codes are 1008 for a policy violation, 1012 for a restart and 1013 for "try later". */
const CLOSE_CODES = {
  "hello-first": 1008,
  "too-many": 1008,
  "no-watch": 1008,
  restarting: 1012,
  "not-saved": 1013,
  "too-many-sockets": 1013,
};

/** Only the server compiles it, since the pages' content security policy forbids generated code. */
const compiledMessage = compile(clientMessage, { strict: true });

export const HELLO_TIMEOUT: Millis = 10_000;

/**
 * Handles one socket's messages in order: first one that takes a seat, watches or follows a feed,
 * and then any requests.
 */
export class SocketSession {
  readonly #socket: Socket;
  readonly #outbox: Outbox;
  readonly #context: SessionContext;
  readonly #quota: Quota;
  /** A draining socket accepts no new messages. A dismissed one also drops the queued ones. */
  #phase: "open" | "draining" | "dismissed" = "open";
  #seat?: { readonly token: string; readonly connection: Connection };
  #stopFollowing?: () => void;
  #helloTimer?: ReturnType<typeof setTimeout>;
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;
  /** When the latest message would have been due, had each come at the allowed rate. */
  #due: Millis = Number.NEGATIVE_INFINITY;

  constructor(socket: Socket, context: SessionContext, quota: Quota) {
    this.#socket = socket;
    this.#outbox = new Outbox(socket);
    this.#context = context;
    this.#quota = quota;
    this.#helloTimer = setTimeout(() => this.#dismiss("hello-first"), HELLO_TIMEOUT);
  }

  receive(text: string): void {
    if (this.#phase !== "open") return;
    if (++this.#waiting > this.#context.limits.waiting) this.#dismiss("too-many");
    else void this.#enqueue(() => this.#handleAtRate(text));
  }

  drain(): Promise<void> {
    if (this.#phase === "open") this.#phase = "draining";
    return this.#enqueue(() => this.#dismiss("restarting"));
  }

  closed(): Promise<void> {
    this.#clearHelloTimer();
    return this.#enqueue(() => {
      this.#stopFollowing?.();
      if (!this.#seat) return;
      this.#context.seats.remove(this.#seat.token);
      this.#seat.connection.close();
    });
  }

  #enqueue(work: () => Promise<void> | void): Promise<void> {
    this.#queue = this.#queue.then(work).catch((error: unknown) => {
      // The room may still exist, so the client is told to retry and not that its seat is gone.
      this.#context.report(error);
      this.#dismiss("not-saved");
    });
    return this.#queue;
  }

  async #handleAtRate(text: string): Promise<void> {
    if (this.#phase === "dismissed") return;
    const early = this.#delayForRate();
    if (early > 0) await new Promise((resolve) => setTimeout(resolve, early));
    // A move would wait for the next batch anyway. Handling a batch's moves one after another,
    // while the code is in the processor's caches, costs much less than handling each as it comes.
    await this.#context.rooms.commitPause;
    await this.#handle(parseClientJson(text));
    this.#waiting--;
  }

  /** Counts a message against the rate, and returns how long to wait before handling it. */
  #delayForRate(): Millis {
    const { perSecond, burst } = this.#context.limits;
    const gap = 1000 / perSecond;
    const now = performance.now();
    this.#due = Math.max(this.#due, now - burst * gap) + gap;
    return this.#due - now;
  }

  #handle(json: unknown): Promise<void> | void {
    const { data: message } = compiledMessage.safeParse(json);
    if (!message) return this.#refuse("malformed", identified.safeParse(json).data?.id);
    const hasGreeted = this.#seat !== undefined || this.#stopFollowing !== undefined;
    switch (message.type) {
      case "ping":
        return this.#outbox.send({ type: "pong" });
      case "hello":
        return hasGreeted ? this.#refuse("already-seated") : this.#takeSeat(message);
      case "watch":
        return hasGreeted ? this.#refuse("already-seated") : this.#watch(message);
      case "follow":
        return hasGreeted ? this.#refuse("already-seated") : this.#follow(message.feed);
      default:
        if (!this.#seat) return this.#refuse("hello-first", message.id);
        if (message.type === "seat-bot") return this.#seatBot(this.#seat.connection, message);
        return this.#seat.connection.request(message);
    }
  }

  #takeSeat({ room, token, patches }: Hello): Promise<void> {
    this.#outbox.setPatching(patches);
    const connect = (): Promise<Connection | undefined> =>
      this.#context.rooms.connect({ room, token }, this.#outbox.send, this.#quota);
    return this.#connect(token, connect, { type: "no-seat" });
  }

  #watch(request: WatchRequest): Promise<void> {
    this.#outbox.setPatching(request.patches);
    const send = (message: ServerMessage): void => {
      this.#outbox.send(message);
      // Otherwise a watcher that has been cut off could keep its room in memory.
      if (message.type === "no-watch") void this.#enqueue(() => this.#dismiss("no-watch"));
    };
    const noRoom = { type: "no-watch", refusal: { code: "no-such-watch-link" } } as const;
    return this.#connect(request.secret, () => this.#context.rooms.watch(request, send), noRoom);
  }

  #follow(feed: string): void {
    this.#stopFollowing = this.#context.feeds.follow(feed, () =>
      this.#outbox.send({ type: "changed" }),
    );
    if (this.#stopFollowing) this.#clearHelloTimer();
    else this.#refuse("no-such-feed");
  }

  async #connect(
    token: string,
    connect: () => Promise<Connection | undefined>,
    otherwise: ServerMessage,
  ): Promise<void> {
    const { seats } = this.#context;
    if (seats.isFull(token)) return this.#dismiss("too-many-sockets");
    // Counted first, so that many hellos sent at once cannot exceed the limit.
    seats.add(token);
    try {
      const connection = await connect();
      if (!connection) return this.#outbox.send(otherwise);
      this.#seat = { token, connection };
      this.#clearHelloTimer();
    } finally {
      if (!this.#seat) seats.remove(token);
    }
  }

  async #seatBot(connection: Connection, request: RequestOf<"seat-bot">): Promise<void> {
    const checked = await this.#quota.checkText("name", request.name);
    if (checked.ok) await connection.request(request);
    else this.#outbox.send({ type: "refused", id: request.id, refusal: checked.refusal });
  }

  #clearHelloTimer(): void {
    clearTimeout(this.#helloTimer);
    this.#helloTimer = undefined;
  }

  #dismiss(reason: keyof typeof CLOSE_CODES): void {
    this.#phase = "dismissed";
    this.#outbox.flush();
    this.#socket.close(CLOSE_CODES[reason], reason);
  }

  #refuse(code: string, id?: string): void {
    this.#outbox.send({ type: "refused", id, refusal: { code } });
  }
}
