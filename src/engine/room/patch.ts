// A socket that asks for patches is sent one whole snapshot, and after that only what has changed.

import type { ServerMessage } from "./messages.ts";
import type { Snapshot } from "./snapshot.ts";

/** The keys and indexes that lead to a value. */
type Path = readonly (string | number)[];

/** Puts a value at a path. With no value, it removes what is there. */
export type Edit = readonly [path: Path, value?: unknown];

export interface PatchMessage {
  readonly type: "patch";
  /** Counts from 1 after the socket's whole snapshot. */
  readonly number: number;
  readonly edits: readonly Edit[];
}

/** Turns one socket's patches back into whole snapshots. */
export class PatchReader<View = unknown> {
  #snapshot?: Snapshot<View>;
  #count = 0;

  /** Gives `undefined` for a patch that follows a lost message. Only a new socket mends that. */
  read(message: ServerMessage<View> | PatchMessage): ServerMessage<View> | undefined {
    if (message.type === "snapshot") this.#snapshot = message.snapshot;
    if (message.type !== "patch") return message;
    if (!this.#snapshot || message.number !== this.#count + 1) return undefined;
    this.#count++;
    this.#snapshot = message.edits.reduce(applyEdit, this.#snapshot);
    return { type: "snapshot", snapshot: this.#snapshot };
  }
}

/** Copies only what lies along the path, so that every other part stays the same object. */
function applyEdit<Value>(before: Value, [[key, ...rest], put]: Edit): Value {
  if (key === undefined) return put as Value;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Record<string, unknown>;
  const value = applyEdit(after[key], [rest, put]);
  if (value === undefined) delete after[key];
  else after[key] = value;
  return after as Value;
}
