import { parseCode } from "#engine/api/code.ts";
import type { GameBox } from "../game-box.ts";

/** The first parts of the addresses that belong to no game. */
const SITE_PAGES = ["family", "link"];

/** What a chat puts after a link. */
const CLOSING_MARKS = /[.,;:!?*)\]}>"'’”»…]+$/;

/**
 * The address on this site that a pasted link leads to. Its host is ignored, because one server can
 * have many names, so the result is always a path of this site.
 */
export function parseLink(
  pasted: string,
  boxes: readonly Pick<GameBox, "id" | "query">[],
): string | undefined {
  const text = pasted.replace(/\p{Cf}/gu, "");
  const starts = [
    ...[...boxes.map(({ id }) => id), ...SITE_PAGES].map((page) => ({
      pattern: `(?:^|[^/])/${wrappable(page)}(?![\\w-]|\\.\\w)`,
      address: `/${page}`,
    })),
    ...boxes.flatMap(({ id, query }) =>
      query ? { pattern: `[?&]${wrappable(`${query}=`)}`, address: `/${id}?${query}=` } : [],
    ),
  ];
  for (const { pattern, address } of starts) {
    const match = new RegExp(pattern, "i").exec(text);
    if (match) return unwrap(address + text.slice(match.index + match[0].length));
  }
  return undefined;
}

/** Whether a text holds a link of any site. */
export function hasLink(text: string): boolean {
  return /:\/\/|\w\.\w+(:\d+)?\//.test(text);
}

function wrappable(word: string): string {
  return [...word].map((character) => `\\s*${character}`).join("");
}

/** Joins the pieces of a link that was wrapped over several lines, and drops the words after it. */
function unwrap(text: string): string {
  let [link = "", ...pieces] = text.split(/\s+/);
  for (const piece of pieces) {
    if (!continues(link, piece.replace(CLOSING_MARKS, ""))) break;
    link += piece;
  }
  return link.replace(CLOSING_MARKS, "");
}

/** A field turns a line break into a space, so only its look tells a link's next piece from a word. */
function continues(link: string, piece: string): boolean {
  if (!/^[\w/?#=&%+.~$-]+$/.test(piece) || piece.includes("//")) return false;
  if (/^[/?#&]/.test(piece)) return true;
  const last = /[^/=#]*$/.exec(link)?.[0] ?? "";
  if (/^[\da-f]{20}$/.test(last) || parseCode(last) === last) return false;
  const isHexadecimal = /^[\da-f]+$/.test(last + piece);
  return isHexadecimal || /[=#&]$/.test(link) || /[\d/=#&%_]|.[A-Z]|^[A-Z]$/.test(piece);
}
