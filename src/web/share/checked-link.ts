import { hashText } from "#engine/random.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";

/** Mail and chat programs break longer links. */
export const LONGEST_LINK = 8000;

/**
 * How a link carries a value in its fragment, which is sent to no server. It ends in a checksum,
 * so that damage on the way is noticed. With "." as the separator: `#KEY=VERSION.DATA.xCHECKSUM`.
 */
export interface LinkFormat<Value> {
  /** With its "#". */
  readonly key: string;
  readonly version: number;
  /** The data must not hold this followed by an "x". */
  readonly separator: "." | "-";
  /** How many hexadecimal digits the checksum has. */
  readonly checksumLength: number;
  /** The data is all in lower case, so a link that was put in capitals can still be read. */
  readonly ignoresCase?: boolean;
  readonly encode: (value: Value) => string;
  /** Gives nothing unless the data is a valid value. Anyone can make a link with a true checksum. */
  readonly decode: (data: string) => Value | undefined;
}

type LinkFault = "cut-short" | "altered" | "newer" | "impossible";
export type ParsedLink<Value> = Result<Value, Refusal<LinkFault>>;

/** A link to `page`, without its query. */
export function makeCheckedLink<Value>(
  format: LinkFormat<Value>,
  page: string,
  value: Value,
): string {
  const { key, version, separator, checksumLength } = format;
  const body = `${version}${separator}${format.encode(value)}`;
  const checksum = hashText(body).slice(0, checksumLength);
  return new URL(`${key}=${body}${separator}x${checksum}`, page.split("?")[0]).href;
}

/** Gives nothing if the fragment is about something else. */
export function parseCheckedLink<Value>(
  format: LinkFormat<Value>,
  fragment: string,
): ParsedLink<Value> | undefined {
  const { key, version, separator, checksumLength } = format;
  const text = (format.ignoresCase ? fragment.toLowerCase() : fragment).replace(/%3d/i, "=");
  if (text.length > 1 && key.startsWith(text)) return refuse("cut-short");
  if (!text.startsWith(`${key}=`)) return undefined;

  const code = text.slice(key.length + 1);
  if (Number.parseInt(code, 10) > version) return refuse("newer");
  if (code.length > LONGEST_LINK) return refuse("impossible");
  // Whatever follows the checksum was added on the way, such as the end of a sentence.
  const pattern = `^([^${separator}]*[${separator}](.*?))[${separator}]x([0-9a-f]{${checksumLength}})`;
  const [, body, data = "", checksum] = new RegExp(pattern).exec(code) ?? [];
  if (body === undefined) return refuse("cut-short");
  if (checksum !== hashText(body).slice(0, checksumLength)) return refuse("altered");
  const value = format.decode(data);
  return value === undefined ? refuse("impossible") : accept(value);
}
