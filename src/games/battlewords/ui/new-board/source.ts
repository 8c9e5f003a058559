import { freshSeed, Random } from "#engine/random.ts";
import { makeBoard } from "../../boards/make-board.ts";
import { chanceSeed } from "../../boards/seed.ts";
import type { SeededVariant } from "../../boards/seed-query.ts";
import type { Options } from "../../rules/options.ts";
import type { Language, Variant } from "../../rules/variant.ts";
import type { Entry } from "../../words/lists.ts";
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

/** Makes a board, putting whatever is in the way to the player. Nothing, if they call it off. */
export async function prepare(source: Source, ask: Ask): Promise<Options | undefined> {
  const makings = await gather(source).catch(() => undefined);
  if (!makings) return (await ask({ kind: "download" })) ? prepare(source, ask) : undefined;

  const { variant, entries } = makings;
  if (variant.list === "own" && countLacking(groupByLength(entries)) > 0) {
    if (!(await ask({ kind: "short-list", title: variant.title }))) return undefined;
    const own = listInPlay.get();
    listInPlay.set(own && { ...own, passedOver: true });
    return prepare({ ...source, kind: "settings" }, ask);
  }
  const board = makeBoard(variant, entries);
  if (board || !(await ask({ kind: "uncrossed" }))) return board;
  return makeBoard({ ...variant, crossword: false }, entries);
}

/** Where a board comes from. Entries must include at least two words of each length. */
export type Source =
  | { readonly kind: "settings"; readonly practice?: boolean }
  | { readonly kind: "seed"; readonly variant: SeededVariant }
  | ({ readonly kind: "own" } & Pick<ListInPlay, "title" | "entries" | "saved">)
  | { readonly kind: "my-words"; readonly language: Language; readonly entries: readonly Entry[] };

interface Makings {
  readonly variant: Variant;
  readonly entries: readonly Entry[];
}

/** Rejects if a list cannot be downloaded. */
export async function gather(source: Source): Promise<Makings> {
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

/** "New game" carries on with an own list, or with practice, once a board of it is laid out. */
export function remember(source: Source): void {
  if (source.kind === "own") {
    listInPlay.set({ title: source.title, entries: source.entries, saved: source.saved });
  } else if (source.kind === "settings" && source.practice !== undefined) {
    chosenRules.set({ ...nextRules(), practice: source.practice });
  }
}

/** An own list as a source of boards. `from` is absent for a list that came in a link. */
export function listSource({ title, entries }: OwnList, from?: SavedList): Source {
  return {
    kind: "own",
    title,
    entries: sampleOf(entries, new Random({ seed: freshSeed() })),
    saved: from && { id: from.id, changedAt: from.changedAt },
  };
}
