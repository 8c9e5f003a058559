import { freshSeed, Random } from "#engine/random.ts";
import { makeBoard } from "../../boards/make-board.ts";
import { chanceSeed } from "../../boards/seed.ts";
import type { SeededVariant } from "../../boards/seed-query.ts";
import type { Options } from "../../rules/options.ts";
import type { Language, Variant } from "../../rules/variant.ts";
import type { ListEntry } from "../../words/lists.ts";
import { loadList } from "../../words/load-list.ts";
import { countLacking, groupByLength, type OwnList, sampleOf } from "../../words/own/own-list.ts";
import { rereadListInPlay } from "../own-lists/list-in-play.ts";
import { type SavedList, savedLists } from "../own-lists/saved-lists.ts";
import type { Ask } from "./QuestionDialog.tsx";
import {
  chosenRules,
  currentListInPlay,
  type ListInPlay,
  listInPlay,
  nextRules,
} from "./settings.ts";

/** Where a board comes from. Entries must include at least two words of each length. */
export type BoardSource =
  | { readonly kind: "settings"; readonly practice?: boolean }
  | { readonly kind: "seed"; readonly variant: SeededVariant }
  | ({ readonly kind: "own" } & Pick<ListInPlay, "title" | "entries" | "saved">)
  | {
      readonly kind: "my-words";
      readonly language: Language;
      readonly entries: readonly ListEntry[];
    };

/** Makes a board, asking the player about any problem. Gives undefined if they cancel. */
export async function prepareBoard(source: BoardSource, ask: Ask): Promise<Options | undefined> {
  const loaded = await loadSource(source).catch(() => undefined);
  if (!loaded) return (await ask({ kind: "download" })) ? prepareBoard(source, ask) : undefined;

  const { variant, entries } = loaded;
  if (variant.list === "own" && countLacking(groupByLength(entries)) > 0) {
    if (!(await ask({ kind: "short-list", title: variant.title }))) return undefined;
    const own = listInPlay.get();
    listInPlay.set(own && { ...own, passedOver: true });
    return prepareBoard({ ...source, kind: "settings" }, ask);
  }
  const board = makeBoard(variant, entries);
  if (board || !(await ask({ kind: "uncrossed" }))) return board;
  return makeBoard({ ...variant, crossword: false }, entries);
}

/** The rules and words for a source. Rejects if a list cannot be downloaded. */
export async function loadSource(
  source: BoardSource,
): Promise<{ variant: Variant; entries: readonly ListEntry[] }> {
  const rules = nextRules();
  switch (source.kind) {
    case "settings": {
      const variant = { ...rules, practice: source.practice ?? rules.practice };
      const own = chosenOwnList();
      return own
        ? { variant: { ...variant, list: "own", title: own.title }, entries: own.entries }
        : { variant: { ...variant, seed: chanceSeed() }, entries: await loadList(rules.list) };
    }
    case "seed":
      return { variant: source.variant, entries: await loadList(source.variant.list) };
    case "own":
      return { variant: { ...rules, list: "own", title: source.title }, entries: source.entries };
    case "my-words": {
      const { language, entries } = source;
      return { variant: { ...rules, list: "my-words", language, practice: true }, entries };
    }
  }
}

/** The own list that new boards come from, if any, with the words that it has now. */
function chosenOwnList(): ListInPlay | undefined {
  const own = currentListInPlay();
  if (!own || own.passedOver) return undefined;
  const list = own.saved && savedLists.find(own.saved.id);
  if (!list || list.changedAt === own.saved?.changedAt) return own;
  return rereadListInPlay(own, list);
}

/** "New game" carries on with an own list, or with practice, once such a board has been started. */
export function rememberSource(source: BoardSource): void {
  if (source.kind === "own") {
    listInPlay.set({ title: source.title, entries: source.entries, saved: source.saved });
  } else if (source.kind === "settings" && source.practice !== undefined) {
    chosenRules.set({ ...nextRules(), practice: source.practice });
  }
}

/** An own list as a source of boards. `from` is absent for a list that came in a link. */
export function listSource({ title, entries }: OwnList, from?: SavedList): BoardSource {
  return {
    kind: "own",
    title,
    entries: sampleOf(entries, new Random({ seed: freshSeed() })),
    saved: from && { id: from.id, changedAt: from.changedAt },
  };
}
