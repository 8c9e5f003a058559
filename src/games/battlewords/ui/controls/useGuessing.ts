import {
  type RefObject,
  use,
  useCallback,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import * as z from "zod/mini";
import type { Millis } from "#engine/game.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { defineSetting } from "#web/saved/setting.ts";
import { makeObservable, type Observable } from "#web/state/observable.ts";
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
  /** Only the box follows it, so that a typed letter redraws nothing else. */
  readonly text: Omit<Observable<string>, "set">;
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
  /** The latest guess that the server has yet to answer. */
  readonly sent?: string;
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
  const text = useMemo(() => {
    function get(): string {
      const draft = kept.get();
      return draft.table === table ? draft.text : "";
    }
    return { get, subscribe: kept.subscribe };
  }, [kept, table]);
  const [typing, setTyping] = useState(false);
  const close = useCallback((): void => setTyping(false), []);

  function isDoubtful(typed: string): boolean {
    const spelling = spell(typed);
    return dictionary?.has(spelling) === false && mayCostATry(spelling, view, moves);
  }
  const [askedAbout, setAskedAbout] = useState<string>();
  const dropQuestion = useCallback((): void => setAskedAbout(undefined), []);
  const isStillTyped = useSyncExternalStore(text.subscribe, () => text.get() === askedAbout);
  const isAsking = isStillTyped && isDoubtful(text.get());
  const isNoticed = useDelayPassed(isAsking ? TIME_TO_NOTICE : undefined);

  function write(typed: string): void {
    if (askedAbout !== undefined) dropQuestion();
    kept.set({ table, text: typed.slice(0, LONGEST_GUESS) });
  }

  function begin(): void {
    box.current?.focus();
    box.current?.select();
  }

  async function send(): Promise<void> {
    const typed = text.get();
    if (isDoubtful(typed) && !isNoticed) return setAskedAbout(typed);
    // The box is emptied at once, since the next word may be typed before this one is answered.
    write("");
    const isDone = await moves.makeMove({ type: "guess", text: typed });
    // A guess that was refused or taken back returns to the box, unless another has been begun.
    if (!isDone && kept.get().text === "") write(typed);
  }

  const open = (): void => setTyping(true);
  const question = isAsking ? (isNoticed ? "open" : "new") : undefined;
  const sent = moves.queued.findLast((move) => move.type === "guess")?.text;
  return { box, text, write, typing, open, close, begin, send, question, dropQuestion, sent };
}

/** The rules refuse any other guess for free. A move that is still queued may earn a guess. */
function mayCostATry(spelling: string, view: View, { queued }: Moves): boolean {
  const isEarned = !view.ending && (view.mayGuess || queued.length > 0);
  return isEarned && isPlayable(spelling) && !view.wrongGuesses.includes(spelling);
}
