import { makeBoard } from "../../boards/make-board.ts";
import type { Options } from "../../rules/options.ts";
import { countLacking, groupByLength } from "../../words/own/own-list.ts";
import { listInPlay } from "../settings.ts";
import { gather, type Source } from "./source.ts";
import type { Ask } from "./useQuestion.ts";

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
