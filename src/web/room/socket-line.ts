import ReconnectingWebSocket from "partysocket/ws";
import type { Millis } from "#engine/game.ts";
import type { ClientMessage, ServerMessage, Ticket } from "#engine/room/messages.ts";
import { suspectNewRelease } from "../offline/new-release.ts";
import { LimitWatch } from "./limit-met.ts";

/** Well inside the minute after which most proxies close a quiet socket. */
const HEARTBEAT: Millis = 15_000;
/** A socket can die without closing. This long with no reply counts as dead. */
const PATIENCE: Millis = 6000;

interface Listener {
  receive(message: ServerMessage): void;
  disconnected(): void;
}

/** A socket to one seat on the server, which comes back by itself however it is lost. */
export class SocketLine {
  readonly #socket: ReconnectingWebSocket;
  readonly #listener: Listener;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  readonly #limits = new LimitWatch();
  #overdue?: ReturnType<typeof setTimeout>;

  constructor({ room, token }: Pick<Ticket, "room" | "token">, listener: Listener) {
    this.#listener = listener;
    this.#socket = new ReconnectingWebSocket(`${location.origin.replace("http", "ws")}/ws`, [], {
      minReconnectionDelay: 250,
      maxReconnectionDelay: 3000,
      connectionTimeout: PATIENCE,
      // The room's client resends what matters, once the seat is taken again.
      maxEnqueuedMessages: 0,
    });
    this.#socket.addEventListener("open", () => this.send({ type: "hello", room, token }));
    this.#socket.addEventListener("open", suspectNewRelease);
    this.#socket.addEventListener("close", () => this.#lost());
    this.#socket.addEventListener("close", this.#noteClosing);
    this.#socket.addEventListener("message", (event) => {
      this.#stopWaiting();
      const message: ServerMessage = JSON.parse(event.data);
      this.#limits.receive(message);
      listener.receive(message);
    });
    this.#heartbeat = setInterval(() => this.send({ type: "ping" }), HEARTBEAT);
    document.addEventListener("visibilitychange", this.#wake);
    addEventListener("online", this.#wake);
  }

  send(message: ClientMessage): void {
    if (this.#socket.readyState !== ReconnectingWebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#overdue ??= setTimeout(() => {
      this.#lost();
      this.#socket.reconnect();
    }, PATIENCE);
  }

  close(): void {
    clearInterval(this.#heartbeat);
    document.removeEventListener("visibilitychange", this.#wake);
    removeEventListener("online", this.#wake);
    this.#stopWaiting();
    this.#socket.removeEventListener("close", this.#noteClosing);
    this.#socket.close();
    this.#limits.clear();
  }

  readonly #noteClosing = ({ reason }: { reason: string }): void => this.#limits.closed(reason);

  /** Phones drop sockets in the background, so coming back is the moment to check. */
  readonly #wake = (): void => {
    if (document.hidden) return;
    if (this.#socket.readyState === ReconnectingWebSocket.OPEN) this.send({ type: "ping" });
    else this.#socket.reconnect();
  };

  #lost(): void {
    this.#stopWaiting();
    this.#listener.disconnected();
  }

  #stopWaiting(): void {
    clearTimeout(this.#overdue);
    this.#overdue = undefined;
  }
}
