import { parseJson } from "#engine/json.ts";

/** Levels of lists and objects. The deepest that a game needs is 5. */
export const NESTING_LIMIT = 16;

/** Only an escape can bring in a NUL or half a surrogate pair, which PostgreSQL cannot store. */
const SUSPECT = /\\u(?:0000|d[89a-f])/i;

/** What a client sent, fit to store. Gives `undefined` if it is not JSON, or is nested too deep. */
export function parseSent(text: string): unknown {
  const json = parseJson(text);
  if (!fitsIn(NESTING_LIMIT, json)) return undefined;
  return json !== undefined && SUSPECT.test(text) ? JSON.parse(text, mend) : json;
}

function fitsIn(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => fitsIn(levels - 1, inner));
}

function mend(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed().replaceAll("\0", " ") : value;
}
