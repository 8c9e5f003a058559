import type { Millis } from "#engine/game.ts";
import { type Target, target } from "../../../contests/requests.ts";
import { type Options, options } from "../../../rules/options.ts";
import { spell } from "../../../rules/spelling.ts";
import { type Mode, SPACERS } from "../../../rules/variant.ts";
import { ORIGINAL_LIST } from "../../../words/lists.ts";
import type { ContestRow } from "../../tables.ts";
import { isJsonObject, type JsonObject } from "./json-file.ts";

/** What a contest is, apart from its results. */
export interface ContestDefinition {
  readonly kind: ContestRow["kind"];
  readonly options: Options;
  readonly target: Target | null;
  readonly made_at: Millis;
}

/** The fields that the original game reads. */
export function toOriginalSettings(
  uid: string,
  { options, target }: ContestDefinition,
): JsonObject {
  const { mode, spacer, crossword } = options.variant;
  return {
    uid,
    word_list: options.words,
    ...(target && { score: target.score, time: Math.round(target.millis / 1000) }),
    game_mode: toOriginalMode(mode),
    grid_size: 12,
    puzzle_options: { spacer, may_overlap: crossword },
    users: [],
  };
}

export function toOriginalMode(mode: Mode): string {
  return mode === "too-easy" ? "too easy" : "classic";
}

/** Parses one of the original game's challenges, unless its words do not fill a board. */
export function parseOriginal(settings: JsonObject, now: Millis): ContestDefinition | undefined {
  const users = Array.isArray(settings.users) ? settings.users.filter(isJsonObject) : [];
  const plays = [settings, ...users];
  const words = plays.map((play) => play.word_list).find(Array.isArray);
  const spacer = isJsonObject(settings.puzzle_options) ? settings.puzzle_options.spacer : undefined;
  const parsed = options.safeParse({
    words: words?.map((word) => (typeof word === "string" ? spell(word) : word)),
    // `may_overlap` is ignored: it only allows words to cross, and our crossword requires it.
    variant: {
      list: ORIGINAL_LIST,
      mode: /^\s*too[\s_-]*easy\s*$/i.test(String(settings.game_mode)) ? "too-easy" : "classic",
      spacer: SPACERS.find((each) => each === numberIn(spacer)) ?? 1,
    },
  });
  if (!parsed.success) return undefined;
  const [best = null] = [settings, ...users.filter((user) => !user.rumpus)]
    .flatMap((play) => parseTarget(play) ?? [])
    .sort((a, b) => b.score - a.score || a.millis - b.millis);
  return { kind: "shared", options: parsed.data, target: best, made_at: now };
}

function parseTarget({ score, time }: JsonObject): Target | undefined {
  const millis = Math.round(numberIn(time) * 1000);
  return target.safeParse({ score: numberIn(score), millis }).data;
}

/** A file that was edited by hand may have its numbers in quotes. */
function numberIn(json: unknown): number {
  if (typeof json === "string" && json.trim()) return Number(json);
  return typeof json === "number" ? json : Number.NaN;
}
