import type { ServerMessage } from "#engine/room/messages.ts";
import type { Edit, PatchMessage } from "#engine/room/patch.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";

type Key = string | number;
type Fields = Readonly<Record<Key, unknown>>;

/**
 * Replaces each of one socket's snapshots, after the first, with a patch. A patch depends only on
 * the JSON of two snapshots that the socket may see, so it can tell nothing that they do not.
 */
export class PatchWriter {
  #sent?: Snapshot;
  #count = 0;

  write(message: ServerMessage): ServerMessage | PatchMessage {
    if (message.type !== "snapshot") return message;
    const before = this.#sent;
    this.#sent = message.snapshot;
    if (!before) return message;
    const edits: Edit[] = [];
    compareObjects(before as object as Fields, this.#sent as object as Fields, [], edits);
    return { type: "patch", number: ++this.#count, edits };
  }
}

/** Every call shares `path`, which leads to whatever holds the two values. An edit gets a copy. */
function compare(before: unknown, after: unknown, key: Key, path: Key[], edits: Edit[]): void {
  path.push(key);
  if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, edits);
  else if (isObject(before) && isObject(after)) compareObjects(before, after, path, edits);
  else edits.push([path.slice(), after]);
  path.pop();
}

/** As in JSON, a field that is undefined is absent. */
function compareObjects(before: Fields, after: Fields, path: Key[], edits: Edit[]): void {
  for (const key in after) {
    const value = after[key];
    if (value !== undefined && value !== before[key]) compare(before[key], value, key, path, edits);
  }
  for (const key in before) {
    if (before[key] !== undefined && after[key] === undefined) edits.push([[...path, key]]);
  }
}

/** As in JSON, an item that is undefined is null. */
function compareLists(before: unknown[], after: unknown[], path: Key[], edits: Edit[]): void {
  const from = edits.length;
  if (after.length < before.length) edits.push([[...path, "length"], after.length]);
  for (let index = 0; index < after.length; index++) {
    const item = after[index] ?? null;
    if (index >= before.length) edits.push([[...path, index], item]);
    else if (item !== (before[index] ?? null)) compare(before[index], item, index, path, edits);
  }
  // A list whose items have all shifted along is shorter to send whole.
  if (edits.length - from <= 2 * after.length) return;
  edits.length = from;
  edits.push([path.slice(), after]);
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
