import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { hashText } from "#engine/random.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { LINK_KEY } from "./link-key.ts";
import { type OwnList, ownList } from "./own-list.ts";

// A link ends `#list=1.DATA.x0a1b2c`: the version, deflated JSON in base64url, and a check on both.
const VERSION = 1;
/** Whatever follows the check was added on the way, such as the end of a sentence. */
const CODE = /^(.*?)\.x([0-9a-f]{6})(?![\w-])/;
/** Mail and chat programs break longer links. */
export const LONGEST_LINK = 8000;
const MOST_UNPACKED_BYTES = 64 * 1024;

export type LinkFault = "cut-short" | "altered" | "newer" | "impossible";

/** The list rides in the fragment, which is sent to no server. */
export function makeLink(page: string, list: OwnList): Result<string, Refusal<"too-long">> {
  const json = strToU8(JSON.stringify({ title: list.title, entries: list.entries }));
  if (json.length > MOST_UNPACKED_BYTES) return refuse("too-long");
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  const body = `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  const { href } = new URL(`${LINK_KEY}=${body}.x${checkOn(body)}`, page.split("?")[0]);
  return href.length > LONGEST_LINK ? refuse("too-long") : accept(href);
}

export function parseLink(fragment: string): Result<OwnList, Refusal<LinkFault>> {
  const code = fragment.slice(LINK_KEY.length).replace(/^(?:=|%3D)/i, "");
  if (Number.parseInt(code, 10) > VERSION) return refuse("newer");
  if (code.length > LONGEST_LINK) return refuse("impossible");
  const [, body, check] = CODE.exec(code) ?? [];
  if (body === undefined) return refuse("cut-short");
  if (check !== checkOn(body)) return refuse("altered");
  const { data } = ownList.safeParse(unpack(body.slice(body.indexOf(".") + 1)));
  return data ? accept(data) : refuse("impossible");
}

/** What does not fit the buffer is cut off, and is then no longer JSON. */
function unpack(data: string): unknown {
  try {
    const packed = strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true);
    return JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_UNPACKED_BYTES) })));
  } catch {
    return undefined;
  }
}

function checkOn(body: string): string {
  return hashText(body).slice(0, 6);
}
