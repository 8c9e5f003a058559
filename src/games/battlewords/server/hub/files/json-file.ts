import { BadFileError } from "../errors.ts";

export type JsonObject = Readonly<Record<string, unknown>>;

/** TypeScript has no type for `JSON.rawJSON` yet. */
const { rawJSON } = JSON as JSON & { rawJSON(text: string): unknown };

export function parseFile(path: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes), keepDigits);
  } catch {
    throw new BadFileError(path, "is not JSON");
  }
}

export function makeFile(json: unknown): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify(json, null, 2)}\n`);
}

export function isJsonObject(json: unknown): json is JsonObject {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

/**
 * Keeps the exact digits of a large integer. The original game is in Python, whose integers
 * JavaScript would round and write back wrong.
 */
function keepDigits(_key: string, value: unknown, context?: { source: string }): unknown {
  const isRounded = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return isRounded && context ? rawJSON(context.source) : value;
}
