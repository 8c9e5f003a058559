import type { Change } from "#engine/room/record.ts";

/** A change as the database holds it. */
interface ChangeJson {
  readonly record: string;
  readonly line?: string;
}

const made = new WeakMap<Change, ChangeJson>();

/** Serialising a record is the costliest step of a move, so the quota and the store share it. */
export function changeJson(change: Change): ChangeJson {
  const known = made.get(change);
  if (known) return known;
  const { room, line } = change;
  const json = { record: JSON.stringify(room), line: line && JSON.stringify(line) };
  made.set(change, json);
  return json;
}
