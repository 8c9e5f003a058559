import { parseCode } from "#engine/api/code.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { GameBox } from "../game-box.ts";
import { callApi } from "../room/api.ts";
import { hasLink, parseLink } from "./links.ts";

/** The address on this site that a code, a game's own ID or a pasted link leads to. */
export async function findDestination(
  entered: string,
  boxes: readonly GameBox[],
): Promise<Result<string>> {
  const text = entered.normalize("NFKC").trim();
  if (text === "") return refuse("no-code");
  const link = parseLink(text, boxes);
  if (link) return accept(link);
  if (hasLink(text)) return refuse("not-our-link");

  // A text can be of several kinds: six characters may be a code, or one of a game's IDs.
  let first: Result<string> | undefined;
  for (const find of [findCode, ...boxes.map((box) => box.findById)]) {
    const found = await find?.(text);
    if (found?.ok) return found;
    first ??= found;
  }
  return first ?? refuse("no-such-code");
}

async function findCode(text: string): Promise<Result<string> | undefined> {
  // Among other words a code is known by its capitals, as in "Join us with CDF-HJK!".
  const quoted = text.match(/\b[A-Z\d]{3}[ -]?[A-Z\d]{3}\b/g) ?? [];
  const code = [text, ...quoted].map(parseCode).find(Boolean);
  if (!code) return undefined;
  const found = await callApi<{ path: string }>("code", "find", { code });
  return found.ok ? accept(found.value.path) : found;
}
