// What a page does on the wire, without drawing anything.

import { once } from "node:events";
import type { Followable } from "#engine/api/feed.ts";
import { SECOND } from "#engine/durations.ts";
import type { ClientMessage, ServerMessage } from "#engine/room/messages.ts";
import { PatchReader } from "#engine/room/patch.ts";
import type { LessonRequest, LessonRoute } from "#games/battlewords/lessons/requests.ts";
import type { LessonResponses } from "#games/battlewords/lessons/responses.ts";

/** As a proxy on the server's machine would forward it. It is reserved for examples. */
const SCHOOL_ADDRESS = "203.0.113.7";
const HEARTBEAT = 15 * SECOND;
const POLL_EVERY = 30 * SECOND;

/** The school's way to the server. */
export interface Line {
  readonly url: string;
  /** Closes every page. */
  readonly closing: AbortSignal;
  /** Counts a request, or a socket that is opened. */
  sent(): void;
  /** Notes anything that the server turned away, which ends the run. */
  refused(what: string): void;
}

export interface Socket {
  send(message: ClientMessage): void;
  close(): void;
}

/** One device, with its cookie. */
export class Browser {
  readonly #line: Line;
  readonly #headers: Record<string, string>;

  constructor(line: Line) {
    this.#line = line;
    this.#headers = { Origin: line.url, "X-Forwarded-For": SCHOOL_ADDRESS };
  }

  async post<Answer>(route: string, body: object): Promise<Answer> {
    const { url, closing } = this.#line;
    closing.throwIfAborted();
    this.#line.sent();
    const request = { method: "POST", headers: this.#headers, body: JSON.stringify(body) };
    const send = (): Promise<Response> => fetch(`${url}/api/${route}`, request);
    // The server may close an idle connection just as it is reused. A browser then sends again.
    const response = await send().catch((error) =>
      error.code === "ECONNRESET" ? send() : Promise.reject(error),
    );
    if (!response.ok) this.#line.refused(`${route}: ${await response.text()}`);
    closing.throwIfAborted();
    const [cookie] = response.headers.getSetCookie();
    if (cookie) this.#headers.Cookie = cookie.slice(0, cookie.indexOf(";"));
    return response.json();
  }

  lessons<Route extends LessonRoute>(
    route: Route,
    body: LessonRequest<Route>,
  ): Promise<LessonResponses[Route]> {
    return this.post(`battlewords/lessons/${route}`, body);
  }

  async connect<View>(
    greeting: ClientMessage,
    receive: (message: ServerMessage<View>) => void,
  ): Promise<Socket> {
    const line = this.#line;
    line.sent();
    const options = { headers: this.#headers } as unknown as string[];
    const socket = new WebSocket(`${line.url.replace("http", "ws")}/ws`, options);
    const send = (message: ClientMessage): void => socket.send(JSON.stringify(message));
    const reader = new PatchReader<View>();
    socket.onmessage = ({ data }) => {
      const message = reader.read(JSON.parse(data));
      if (!message) return line.refused(`${greeting.type}: a patch was left out`);
      const isTurnedAway =
        message.type === "no-seat" || (message.type === "refused" && !message.id);
      if (isTurnedAway) line.refused(`${greeting.type}: ${data}`);
      else receive(message);
    };
    socket.onclose = ({ code, reason }) => line.refused(`${greeting.type}: ${code} ${reason}`);
    await once(socket, "open", { signal: line.closing });
    send(greeting);
    const heartbeat = setInterval(send, HEARTBEAT, { type: "ping" });
    function close(): void {
      clearInterval(heartbeat);
      socket.onclose = null;
      socket.close();
    }
    line.closing.addEventListener("abort", close);
    return { send, close };
  }

  /** Runs `ask` now and then until the page closes, as `usePolled` does. */
  poll(ask: () => Promise<unknown>): NodeJS.Timeout {
    const timer = setInterval(() => this.inBackground(ask()), POLL_EVERY);
    this.#line.closing.addEventListener("abort", () => clearInterval(timer));
    return timer;
  }

  /** Keeps an answer fresh, as `useFollowed` does. Returns the way to ask again at once. */
  async follow<Value extends Followable>(
    read: () => Promise<Value>,
    show: (value: Value) => void = () => {},
  ): Promise<() => void> {
    let asked = 0;
    const timer = this.poll(refresh);
    async function refresh(): Promise<Value> {
      const number = ++asked;
      timer.refresh();
      const value = await read();
      if (number === asked) show(value);
      return value;
    }

    let [isRunning, isWanted] = [false, false];
    async function askAgain(): Promise<void> {
      isWanted = true;
      if (isRunning) return;
      isRunning = true;
      while (isWanted) {
        isWanted = false;
        await refresh();
      }
      isRunning = false;
    }

    const { feed } = await refresh();
    await this.connect({ type: "follow", feed }, ({ type }) => {
      if (type === "changed") this.inBackground(askAgain());
    });
    return () => this.inBackground(refresh());
  }

  inBackground(work: Promise<unknown>): void {
    work.catch((error) => this.#line.refused(`${error}`));
  }
}
