import { parseJson } from "#engine/json.ts";

/** Levels of lists and objects. The deepest that a game needs is 5. */
export const NESTING_LIMIT = 16;

/** Only an escape can bring in a NUL or half a surrogate pair, which PostgreSQL cannot store. */
const UNSTORABLE_ESCAPE = /\\u(?:0000|d[89a-f])/i;

/** What a client sent, fit to store. Gives `undefined` if it is not JSON, or is nested too deep. */
export function parseClientJson(text: string): unknown {
  const json = parseJson(text);
  if (!isWithinDepth(NESTING_LIMIT, json)) return undefined;
  return json !== undefined && UNSTORABLE_ESCAPE.test(text)
    ? JSON.parse(text, replaceUnstorable)
    : json;
}

function isWithinDepth(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => isWithinDepth(levels - 1, inner));
}

function replaceUnstorable(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed().replaceAll("\0", " ") : value;
}
