import { hashText } from "#engine/random.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { phaseList } from "../../rules/options.ts";
import { KINDS, type Phase } from "../../rules/phases.ts";

// A link ends `#phases=1-s3s3-r8-c7-x0a1b`: the version, the phases, and a check on both.
const KEY = "#phases=";
const VERSION = "1";
const LETTERS = { set: "s", run: "r", colour: "c" } as const;
/** Whatever follows the check was added on the way, such as the end of a sentence. */
const CODE = /^(.*)-x([0-9a-f]{4})/;

export type LinkFault = "cut-short" | "altered" | "newer" | "impossible";
export type LinkReading = Result<readonly Phase[], Refusal<LinkFault>>;

/** The list rides in the fragment, which needs no route and is sent to no server. */
export function makeLink(page: string, phases: readonly Phase[]): string {
  const written = phases.map((phase) =>
    phase.map(({ kind, size }) => LETTERS[kind] + size).join(""),
  );
  const body = [VERSION, ...written].join("-");
  return new URL(`${KEY}${body}-x${checkOn(body)}`, page.split("?")[0]).href;
}

/** Nothing, if the fragment is not about phases at all. */
export function parseLink(fragment: string): LinkReading | undefined {
  const text = fragment.toLowerCase().replace("%3d", "=");
  if (text.length > 1 && KEY.startsWith(text)) return refuse("cut-short");
  if (!text.startsWith(KEY)) return undefined;

  const code = text.slice(KEY.length);
  if (Number.parseInt(code, 10) > Number(VERSION)) return refuse("newer");
  const [, body, check] = CODE.exec(code) ?? [];
  if (body === undefined) return refuse("cut-short");
  if (check !== checkOn(body)) return refuse("altered");
  const { data } = phaseList.safeParse(body.split("-").slice(1).map(parsePhase));
  return data ? accept(data) : refuse("impossible");
}

function parsePhase(written: string): unknown {
  return written.split(/(?=\D)/).map((group) => ({
    kind: KINDS.find((kind) => LETTERS[kind] === group[0]),
    size: Number(group.slice(1)),
  }));
}

function checkOn(body: string): string {
  return hashText(body).slice(0, 4);
}
