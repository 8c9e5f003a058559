import { freshSeed, Random } from "#engine/random.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { makeBoard } from "../../boards/make-board.ts";
import type { RulesChoice } from "../../boards/rules-choice.ts";
import { chanceSeed } from "../../boards/seed.ts";
import type { SeededVariant } from "../../boards/seed-query.ts";
import type { Language } from "../../rules/variant.ts";
import type { ListEntry } from "../../words/lists.ts";
import { loadList, loadWords } from "../../words/load-list.ts";
import { type OwnList, sampleOf } from "../../words/own/own-list.ts";
import type { SavedList } from "../own-lists/saved-lists.ts";
import { dealMyWords, dealOwnList, type PreparedBoard } from "./custom-board.ts";
import type { Ask } from "./QuestionDialog.tsx";
import {
  chosenRules,
  currentListInPlay,
  type ListInPlay,
  listInPlay,
  nextRules,
} from "./settings.ts";

/** Where a board comes from. */
export type BoardSource =
  | { readonly kind: "settings"; readonly practice?: boolean }
  | { readonly kind: "seed"; readonly variant: SeededVariant }
  | ({ readonly kind: "own" } & Omit<ListInPlay, "passedOver">)
  | {
      readonly kind: "my-words";
      readonly language: Language;
      /** Those that most need practice come first. */
      readonly entries: readonly ListEntry[];
    };

/** Makes a board, asking the player about any problem. Gives undefined if they cancel. */
export async function prepareBoard(
  source: BoardSource,
  ask: Ask,
): Promise<PreparedBoard | undefined> {
  const rules = nextRules();
  const dealt = await dealFrom(source, rules).catch(() => refuse("download"));
  if (dealt.ok) {
    const wanted = source.kind === "seed" ? source.variant : rules;
    const isUncrossed = wanted.crossword && !dealt.value.options.variant.crossword;
    return isUncrossed && !(await ask({ kind: "uncrossed" })) ? undefined : dealt.value;
  }
  if (dealt.refusal.code === "download") {
    return (await ask({ kind: "download" })) ? prepareBoard(source, ask) : undefined;
  }
  if (!(await ask({ kind: "short-list", title: currentListInPlay()?.title }))) return undefined;
  const own = listInPlay.get();
  listInPlay.set(own && { ...own, passedOver: true });
  return prepareBoard({ ...source, kind: "settings" }, ask);
}

type Dealing = Promise<Result<PreparedBoard, Refusal<"no-words">>>;

/** Rejects if a list, or the code that reads an edited one, cannot be downloaded. */
async function dealFrom(source: BoardSource, rules: RulesChoice): Dealing {
  switch (source.kind) {
    case "settings": {
      const chosen = { ...rules, practice: source.practice ?? rules.practice };
      const own = currentListInPlay();
      if (own && !own.passedOver) return dealOwn(own, chosen);
      return dealBuiltIn({ ...chosen, seed: chanceSeed() });
    }
    case "seed":
      return dealBuiltIn(source.variant);
    case "own":
      return dealOwn(source, rules);
    case "my-words":
      return accept(dealMyWords(source.entries, source.language, rules));
  }
}

/** Only practice waits for the meanings, since its hints are made from them. */
async function dealBuiltIn(variant: SeededVariant): Dealing {
  const { list, practice } = variant;
  const entries = practice
    ? await loadList(list)
    : (await loadWords(list)).map((word) => ({ word }));
  return accept({ options: makeBoard(variant, entries) });
}

async function dealOwn(own: ListInPlay, rules: RulesChoice): Dealing {
  const board = await dealOwnList(own, rules);
  return board ? accept(board) : refuse("no-words");
}

/** "New game" carries on with an own list, or with practice, once such a board has been started. */
export function rememberSource(source: BoardSource): void {
  if (source.kind === "own") {
    const { kind: _, ...own } = source;
    listInPlay.set(own);
  } else if (source.kind === "settings" && source.practice !== undefined) {
    chosenRules.set({ ...nextRules(), practice: source.practice });
  }
}

/** An own list as a source of boards. `from` is absent for a list that came in a link. */
export function listSource(list: OwnList, from?: Pick<SavedList, "id" | "changedAt">): BoardSource {
  return {
    ...list,
    kind: "own",
    entries: sampleOf(list.entries, new Random({ seed: freshSeed() })),
    saved: from && { id: from.id, changedAt: from.changedAt },
  };
}
