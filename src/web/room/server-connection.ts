import ReconnectingWebSocket from "partysocket/ws";
import type { Millis } from "#engine/game.ts";
import { freshId } from "#engine/random.ts";
import type {
  ClientMessage,
  FollowRequest,
  ServerMessage,
  Ticket,
  WatchRequest,
} from "#engine/room/messages.ts";
import { PatchReader } from "#engine/room/patch.ts";
import { suspectNewRelease } from "../offline/new-release.ts";
import { LimitTracker } from "./reached-limit.ts";

/** Well inside the minute after which most proxies close a quiet socket. */
const HEARTBEAT: Millis = 15_000;
/** A socket can die without closing. One that gives no reply for this long is reopened. */
const REPLY_TIMEOUT: Millis = 6000;

interface Listener {
  receive(message: ServerMessage): void;
  disconnected(): void;
}

type Pass = Pick<Ticket, "room" | "token"> | WatchRequest | FollowRequest;

/**
 * A WebSocket for a seat, a watcher or a feed. It reconnects by itself, however it is lost. The
 * server sends it patches, and its listener gets whole snapshots.
 */
export class ServerConnection {
  readonly #socket: ReconnectingWebSocket;
  readonly #listener: Listener;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  readonly #limits = new LimitTracker();
  /** Only a room cares whether the page is on screen. */
  readonly #isInRoom: boolean;
  #patches = new PatchReader();
  #replyTimer?: ReturnType<typeof setTimeout>;
  /** What the server knows of this socket's page. It starts by assuming that it is on screen. */
  #isKnownHidden = false;

  constructor(pass: Pass, listener: Listener) {
    const greeting = greetingFor(pass);
    this.#listener = listener;
    this.#isInRoom = greeting.type !== "follow";
    this.#socket = new ReconnectingWebSocket(`${location.origin.replace("http", "ws")}/ws`, [], {
      minReconnectionDelay: 250,
      maxReconnectionDelay: 3000,
      connectionTimeout: REPLY_TIMEOUT,
      // `RoomClient` sends an unanswered request again itself, once the server has accepted the seat.
      maxEnqueuedMessages: 0,
    });
    this.#socket.addEventListener("open", () => this.send(greeting));
    this.#socket.addEventListener("open", () => {
      this.#patches = new PatchReader();
      this.#isKnownHidden = false;
      this.#reportVisibility();
    });
    this.#socket.addEventListener("open", suspectNewRelease);
    this.#socket.addEventListener("close", () => this.#reportLoss());
    this.#socket.addEventListener("close", this.#trackClose);
    this.#socket.addEventListener("message", (event) => {
      this.#clearReplyTimer();
      const message = this.#patches.read(JSON.parse(event.data));
      if (!message) return this.#reopen();
      this.#limits.receive(message);
      listener.receive(message);
    });
    this.#heartbeat = setInterval(() => this.send({ type: "ping" }), HEARTBEAT);
    document.addEventListener("visibilitychange", this.#reportVisibility);
    document.addEventListener("visibilitychange", this.#checkNow);
    addEventListener("online", this.#checkNow);
    addEventListener("offline", this.#reopen);
  }

  send(message: ClientMessage): void {
    if (this.#socket.readyState !== ReconnectingWebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#replyTimer ??= setTimeout(this.#reopen, REPLY_TIMEOUT);
  }

  close(): void {
    clearInterval(this.#heartbeat);
    document.removeEventListener("visibilitychange", this.#reportVisibility);
    document.removeEventListener("visibilitychange", this.#checkNow);
    removeEventListener("online", this.#checkNow);
    removeEventListener("offline", this.#reopen);
    this.#clearReplyTimer();
    this.#socket.removeEventListener("close", this.#trackClose);
    this.#socket.close();
    this.#limits.clear();
  }

  readonly #trackClose = ({ reason }: { reason: string }): void => this.#limits.closed(reason);

  /** A page in the background keeps its socket, but its player must be told of their turn. */
  readonly #reportVisibility = (): void => {
    const hidden = this.#isInRoom && document.visibilityState === "hidden";
    if (hidden !== this.#isKnownHidden) this.send({ type: "visibility", id: freshId(), hidden });
    this.#isKnownHidden = hidden;
  };

  /** Phones drop sockets in the background, so coming back is the moment to check. */
  readonly #checkNow = (): void => {
    if (document.hidden) return;
    if (this.#socket.readyState === ReconnectingWebSocket.OPEN) this.send({ type: "ping" });
    else this.#socket.reconnect();
  };

  /** Gives the socket up for lost, since one that has no network can take minutes to close. */
  readonly #reopen = (): void => {
    this.#reportLoss();
    this.#socket.reconnect();
  };

  #reportLoss(): void {
    this.#clearReplyTimer();
    this.#listener.disconnected();
  }

  #clearReplyTimer(): void {
    clearTimeout(this.#replyTimer);
    this.#replyTimer = undefined;
  }
}

function greetingFor(pass: Pass): ClientMessage {
  if (!("type" in pass))
    return { type: "hello", room: pass.room, token: pass.token, patches: true };
  return pass.type === "watch" ? { ...pass, patches: true } : pass;
}
