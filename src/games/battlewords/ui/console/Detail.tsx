import type { ReactNode } from "react";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { wordLanguage } from "../text/word-language.ts";
import { Clue } from "./Clue.tsx";
import { accented, type KnownWord, knownWords } from "./known-word.ts";
import { nextStep, solvesOf } from "./news.ts";
import styles from "./Prompt.module.css";

interface Props {
  readonly view: View;
  readonly reading?: KnownWord;
  /** The guide's, which says more than the usual next step. */
  readonly advice?: string;
}

/** What goes under the news: a word's meaning, else the hint in play, else what to do next. */
export function Detail({ view, reading, advice }: Props): ReactNode {
  const t = useText();
  const lang = wordLanguage(view.variant);
  const next = advice ?? nextStep(view, t);
  const [solve] = solvesOf(view.latest);
  const known = reading ?? knownWords(view.slots).find(({ word }) => word.text === solve?.text);
  const hinted = view.slots.filter((slot) => slot.kind === "hidden").find(({ clue }) => clue);

  if (known?.meaning) {
    return (
      <>
        <span lang={lang} className={styles.meaning}>
          <dfn translate="no">{known.written ?? known.word.text.toLowerCase()}</dfn> {known.meaning}
        </span>{" "}
        <span className="for-screen-readers">{next}</span>
      </>
    );
  }
  const spelling = known && accented(known);
  return (
    <span className={hinted && styles.meaning}>
      {spelling && (
        <dfn translate="no" lang={lang}>
          {spelling}
        </dfn>
      )}{" "}
      {hinted ? <Clue {...hinted} lang={lang} /> : next}
    </span>
  );
}
