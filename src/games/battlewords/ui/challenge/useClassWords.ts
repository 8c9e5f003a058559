import { useState } from "react";
import { makeBoard } from "../../boards/make-board.ts";
import type { RulesChoice } from "../../boards/rules-choice.ts";
import type { Options } from "../../rules/options.ts";
import { spell } from "../../rules/spelling.ts";
import type { Entry } from "../../words/lists.ts";
import type { OwnList } from "../../words/own/own-list.ts";
import { nextRules } from "../new-board/settings.ts";

interface Drawn {
  readonly board: Options;
  readonly rules: RulesChoice;
  /** A crossword was asked for, and has been turned off again. */
  readonly cannotCross?: boolean;
}

interface ClassWords extends Drawn {
  readonly draw: () => void;
  readonly change: (part: Partial<RulesChoice>) => void;
}

/** Six words from a list. A change of rules keeps them, unless they would have to cross and cannot. */
export function useClassWords(list: OwnList): ClassWords {
  const [drawn, setDrawn] = useState(() => drawFrom(list, nextRules()));
  const kept = (): Entry[] =>
    list.entries.filter(({ word }) => drawn.board.words.includes(spell(word)));
  return {
    ...drawn,
    draw: () => setDrawn(drawFrom(list, drawn.rules)),
    change(part: Partial<RulesChoice>): void {
      const rules = { ...drawn.rules, ...part };
      const same = drawFrom({ ...list, entries: kept() }, rules);
      const { words } = drawn.board;
      const anew = same.cannotCross ? drawFrom(list, rules) : undefined;
      setDrawn(anew && !anew.cannotCross ? anew : { ...same, board: { ...same.board, words } });
    },
  };
}

function drawFrom(list: OwnList, rules: RulesChoice): Drawn {
  const board = makeBoard({ ...rules, list: "own", title: list.title }, list.entries);
  if (board) return { board, rules };
  return { ...drawFrom(list, { ...rules, crossword: false }), cannotCross: true };
}
