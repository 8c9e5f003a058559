import { expose } from "comlink";
import type { Journal } from "#engine/journal.ts";
import type { Move } from "../../rules/moves.ts";
import type { State } from "../../rules/state.ts";
import { WordList } from "../../solver/word-list.ts";
import type { ListName } from "../../words/lists.ts";
import { lexiconOf } from "../lexicons.ts";
import { luckOf } from "./luck.ts";

const lists = new Map<ListName, WordList>();

const api = {
  luckOf(journal: Journal, list: ListName): number {
    const words = lists.getOrInsertComputed(list, () => new WordList(lexiconOf(list).keys()));
    return luckOf(journal as Journal<State, Move>, words);
  },
};

export type LuckApi = typeof api;

expose(api);
