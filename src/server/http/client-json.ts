import { parseJson } from "#engine/json.ts";

/** How deeply arrays and objects may be nested. No game needs more than 5 levels. */
export const NESTING_LIMIT = 16;

/** PostgreSQL cannot store NUL or a lone surrogate, which JSON can carry only as these escapes. */
const UNSTORABLE_ESCAPE = /\\u(?:0000|d[89a-f])/i;

/**
 * Parses a client's JSON, replacing characters that cannot be stored. Returns `undefined` if it is
 * invalid or nested too deeply.
 */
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
