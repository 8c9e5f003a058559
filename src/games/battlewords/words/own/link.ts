import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import {
  type LinkFormat,
  LONGEST_LINK,
  makeCheckedLink,
  type ParsedLink,
  parseCheckedLink,
} from "#web/share/checked-link.ts";
import { LINK_KEY } from "./link-key.ts";
import { type OwnList, ownList } from "./own-list.ts";

const MOST_UNPACKED_BYTES = 64 * 1024;

/**
 * `#list=2.DATA.x0a1b2c`, where the data is deflated JSON in base64url. Version 2 added articles, the
 * language, clues and words of any length, so any list of version 1 is also one of version 2.
 */
const FORMAT: LinkFormat<OwnList> = {
  key: LINK_KEY,
  version: 2,
  separator: ".",
  checksumLength: 6,
  encode: (list) => pack(jsonOf(list)),
  decode: (data) => ownList.safeParse(unpack(data)).data,
};

export function makeLink(page: string, list: OwnList): Result<string, Refusal<"too-long">> {
  if (jsonOf(list).length > MOST_UNPACKED_BYTES) return refuse("too-long");
  const link = makeCheckedLink(FORMAT, page, list);
  return link.length > LONGEST_LINK ? refuse("too-long") : accept(link);
}

/** For a fragment that starts with `LINK_KEY`. */
export function parseLink(fragment: string): ParsedLink<OwnList> {
  return parseCheckedLink(FORMAT, fragment) ?? refuse("cut-short");
}

function jsonOf({ title, entries, language, clues }: OwnList): Uint8Array {
  return strToU8(JSON.stringify({ title, entries, language, clues }));
}

function pack(json: Uint8Array): string {
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The buffer's size stops a small link expanding hugely. Longer data fails to parse. */
function unpack(data: string): unknown {
  try {
    const packed = strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true);
    return JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_UNPACKED_BYTES) })));
  } catch {
    return undefined;
  }
}
