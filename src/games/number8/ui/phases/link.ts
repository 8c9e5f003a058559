import {
  type LinkFormat,
  makeCheckedLink,
  type ParsedLink,
  parseCheckedLink,
} from "#web/share/checked-link.ts";
import { phaseList } from "../../rules/options.ts";
import { KINDS, type Phase } from "../../rules/phases.ts";

const LETTERS = { set: "s", run: "r", colour: "c" } as const;

/** `#phases=1-s3s3-r8-c7-x0a1b`, where each group is a letter for its kind and then its size. */
const FORMAT: LinkFormat<readonly Phase[]> = {
  key: "#phases",
  version: 1,
  separator: "-",
  checksumLength: 4,
  ignoresCase: true,
  encode: (phases) => phases.map(writePhase).join("-"),
  decode: (data) => phaseList.safeParse(data.split("-").map(parsePhase)).data,
};

export type ParsedPhases = ParsedLink<readonly Phase[]>;

export function makeLink(page: string, phases: readonly Phase[]): string {
  return makeCheckedLink(FORMAT, page, phases);
}

/** Undefined if the fragment is not about phases at all. */
export function parseLink(fragment: string): ParsedPhases | undefined {
  return parseCheckedLink(FORMAT, fragment);
}

function writePhase(phase: Phase): string {
  return phase.map(({ kind, size }) => LETTERS[kind] + size).join("");
}

function parsePhase(written: string): unknown {
  return written.split(/(?=\D)/).map((group) => ({
    kind: KINDS.find((kind) => LETTERS[kind] === group[0]),
    size: Number(group.slice(1)),
  }));
}
