import type { ServerMessage } from "#engine/room/messages.ts";
import { PatchWriter } from "./patch-writer.ts";

export interface OutgoingSocket {
  /** Returns 0 if the message was dropped, since the client has left too much unread. */
  send(text: string): number;
  /** Sends all that the callback does in one write. */
  cork(sends: () => void): void;
  terminate(): void;
}

/**
 * Holds a socket's messages until the next tick, so that a move's snapshot and its answer share one
 * costly write.
 */
export class Outbox {
  /** A batch of moves fills many outboxes, and one callback empties them all. */
  static readonly #filled: Outbox[] = [];

  readonly #socket: OutgoingSocket;
  readonly #texts: string[] = [];
  #patches?: PatchWriter;

  static #flushAll(): void {
    for (const outbox of Outbox.#filled.splice(0)) outbox.flush();
  }

  constructor(socket: OutgoingSocket) {
    this.#socket = socket;
  }

  /** Chooses whether each snapshot after the next is sent as a patch. */
  setPatching(isOn = false): void {
    this.#patches = isOn ? new PatchWriter() : undefined;
  }

  readonly send = (message: ServerMessage): void => {
    const text = JSON.stringify(this.#patches?.write(message) ?? message);
    if (this.#texts.push(text) > 1) return;
    if (Outbox.#filled.push(this) === 1) process.nextTick(Outbox.#flushAll);
  };

  flush(): void {
    if (this.#texts.length > 1) this.#socket.cork(() => this.#write());
    else this.#write();
  }

  #write(): void {
    const isDropped = this.#texts.splice(0).some((text) => this.#socket.send(text) === 0);
    // Bun's `closeOnBackpressureLimit` leaves a socket open for as long as its client writes.
    if (isDropped) this.#socket.terminate();
  }
}
