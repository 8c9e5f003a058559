import { type RefObject, use, useCallback, useRef, useState } from "react";
import * as z from "zod/mini";
import type { Millis } from "#engine/game.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { defineSetting } from "#web/saved/setting.ts";
import { makeObservable, useObservable } from "#web/state/observable.ts";
import { useDelayPassed } from "#web/state/useDelayPassed.ts";
import { LONGEST_GUESS } from "../../rules/moves.ts";
import { isPlayable, spell } from "../../rules/spelling.ts";
import type { View } from "../../rules/view.ts";
import type { Dictionary } from "../../words/dictionary.ts";
import { useIsSolo } from "../new-board/useNewBoard.ts";
import { InLesson } from "../page/in-lesson.ts";
import type { Moves } from "../useMoves.ts";

const draftSchema = z.object({ table: z.string(), text: z.string() });
const BLANK = { table: "", text: "" };

// There are two, so that a challenge or a daily leaves the solo game's half-typed guess alone.
const soloDraft = defineSetting("battlewords:draft", draftSchema, BLANK);
const contestDraft = defineSetting("battlewords:ranked-draft", draftSchema, BLANK);

/** Longer than a double tap or a double Enter, and shorter than reading the question. */
const TIME_TO_NOTICE: Millis = 500;

export interface Guessing {
  readonly box: RefObject<HTMLInputElement | null>;
  readonly text: string;
  readonly write: (text: string) => void;
  /** Whether the player is at the guess box, so that the letter keys should show. */
  readonly typing: boolean;
  readonly open: () => void;
  readonly close: () => void;
  /** Moves the focus to the box and selects its text, so that typing replaces a refused guess. */
  readonly begin: () => void;
  /** Sends the guess, or first asks about one that is not in the dictionary. */
  readonly send: () => Promise<void>;
  /** That question, if it is being asked. While it is `new`, sending again does not answer it. */
  readonly question?: "new" | "open";
  readonly dropQuestion: () => void;
}

/** The guess being typed at this table, which outlasts a reload, except in a lesson. */
export function useGuessing(
  { id: table, view }: TableSnapshot<View>,
  moves: Moves,
  dictionary: Dictionary | undefined,
): Guessing {
  const box = useRef<HTMLInputElement>(null);
  const [unsaved] = useState(() => makeObservable(BLANK));
  const saved = useIsSolo() ? soloDraft : contestDraft;
  const kept = use(InLesson) ? unsaved : saved;
  const draft = useObservable(kept);
  const text = draft.table === table ? draft.text : "";
  const [typing, setTyping] = useState(false);
  const close = useCallback((): void => setTyping(false), []);

  const spelling = spell(text);
  const isDoubtful = dictionary?.has(spelling) === false && mayCostATry(spelling, view, moves);
  const [askedAbout, setAskedAbout] = useState<string>();
  const dropQuestion = useCallback((): void => setAskedAbout(undefined), []);
  const isAsking = isDoubtful && askedAbout === text;
  const isNoticed = useDelayPassed(isAsking ? TIME_TO_NOTICE : undefined);

  function write(typed: string): void {
    dropQuestion();
    kept.set({ table, text: typed.slice(0, LONGEST_GUESS) });
  }

  function begin(): void {
    box.current?.focus();
    box.current?.select();
  }

  async function send(): Promise<void> {
    if (isDoubtful && !isNoticed) return setAskedAbout(text);
    // The box is emptied at once, since the next word may be typed before this one is answered.
    write("");
    const isDone = await moves.makeMove({ type: "guess", text });
    // A guess that was refused or taken back returns to the box, unless another has been begun.
    if (!isDone && kept.get().text === "") write(text);
  }

  const open = (): void => setTyping(true);
  const question = isAsking ? (isNoticed ? "open" : "new") : undefined;
  return { box, text, write, typing, open, close, begin, send, question, dropQuestion };
}

/** The rules refuse any other guess for free. A move that is still queued may earn a guess. */
function mayCostATry(spelling: string, view: View, { queued }: Moves): boolean {
  const isEarned = !view.ending && (view.mayGuess || queued.length > 0);
  return isEarned && isPlayable(spelling) && !view.wrongGuesses.includes(spelling);
}
