import * as z from "zod/mini";
import type { ServerMessage } from "#engine/room/messages.ts";
import { makeObservable } from "../state/observable.ts";

/** The server's limits that can block a connection. Each has a sentence in the shared catalogue. */
const limitCode = z.enum([
  "too-many",
  "too-many-today",
  "too-many-sockets",
  "too-many-tabs",
  "server-busy",
]);

const refusedByLimit = z.object({ refusal: z.object({ code: limitCode }) });

export interface ReachedLimit {
  readonly code: z.infer<typeof limitCode>;
}

/**
 * The limit that is blocking a connection or a bot's move, if one is, for the page's frame to show.
 * When a limit refuses the player's own request, the screen that made the request shows it instead.
 */
export const reachedLimit = makeObservable<ReachedLimit | undefined>(undefined);

/** Follows one connection, and keeps `reachedLimit` up to date. */
export class LimitTracker {
  /** The table and move number in the latest snapshot. A change means that the limit has lifted. */
  #position?: string;
  /** A screen has named the limit since the game last moved, so the frame need not. */
  #isOnScreen = false;
  #failures = 0;
  #probe?: AbortController;

  receive(message: ServerMessage): void {
    if (message.type === "snapshot") {
      const { table } = message.snapshot;
      const position = `${table?.id} ${table?.sequence}`;
      if (position !== this.#position) this.clear();
      this.#position = position;
      this.#failures = 0;
    }
    if (message.type === "refused") {
      const { data } = refusedByLimit.safeParse(message);
      if (!data) return;
      this.#isOnScreen ||= message.id !== undefined;
      report(this.#isOnScreen ? undefined : data.refusal);
    }
  }

  closed(reason: string): void {
    this.#position = undefined;
    if (reason === "too-many-sockets") report({ code: "too-many-tabs" });
    // The first failures are usually a restart or a dropped connection, and pass by themselves.
    else if (++this.#failures % 5 === 3) void this.#findReason();
  }

  clear(): void {
    this.#isOnScreen = false;
    this.#probe?.abort();
    reachedLimit.set(undefined);
  }

  /** A browser hides why a WebSocket was refused, but a plain request to its address is told why. */
  async #findReason(): Promise<void> {
    this.#probe?.abort();
    this.#probe = new AbortController();
    const { signal } = this.#probe;
    const answer = await fetch("/ws", { signal })
      .then((response) => response.json())
      .catch(() => undefined);
    if (!signal.aborted) report(refusedByLimit.safeParse(answer).data?.refusal);
  }
}

function report(limit: ReachedLimit | undefined): void {
  if (limit?.code !== reachedLimit.get()?.code) reachedLimit.set(limit);
}
