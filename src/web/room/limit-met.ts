import * as z from "zod/mini";
import type { ServerMessage } from "#engine/room/messages.ts";
import { makeWatched } from "../watched.ts";

/** The limits that can hold up a seat's socket. Each has a sentence in the frame's catalogue. */
const limitCode = z.enum([
  "too-many",
  "too-many-today",
  "too-many-sockets",
  "too-many-tabs",
  "server-busy",
]);

const refusedByLimit = z.object({ refusal: z.object({ code: limitCode }) });

export interface LimitMet {
  readonly code: z.infer<typeof limitCode>;
}

/**
 * The server's limit that is holding up a socket or a bot, if one is. The page's frame shows it. A
 * request of the player's own is answered by the screen that made it.
 */
export const limitMet = makeWatched<LimitMet | undefined>(undefined);

/** Follows one seat's socket, and keeps `limitMet` up to date. */
export class LimitWatch {
  /** The table and move of the latest snapshot. Any other shows that the game is moving again. */
  #position?: string;
  /** A screen has named the limit since the game last moved, so the frame need not. */
  #isOnScreen = false;
  #failures = 0;
  #asking?: AbortController;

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
    else if (++this.#failures % 5 === 3) void this.#askWhy();
  }

  clear(): void {
    this.#isOnScreen = false;
    this.#asking?.abort();
    limitMet.set(undefined);
  }

  /** A browser does not say why a socket was refused, but a plain request is refused alike. */
  async #askWhy(): Promise<void> {
    this.#asking?.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const answer = await fetch("/ws", { signal })
      .then((response) => response.json())
      .catch(() => undefined);
    if (!signal.aborted) report(refusedByLimit.safeParse(answer).data?.refusal);
  }
}

function report(limit: LimitMet | undefined): void {
  if (limit?.code !== limitMet.get()?.code) limitMet.set(limit);
}
