import { createContext, type ReactNode, use } from "react";
import type { Language } from "#engine/language.ts";
import styles from "./Word.module.css";

/** The language of the list, which need not be the page's. */
export const WordLanguage = createContext<Language | undefined>(undefined);

interface Props {
  readonly text: string;
  /** Draws the word as tiles, and lights those whose letters were showing. */
  readonly showing?: readonly boolean[];
}

export function Word({ text, showing }: Props): ReactNode {
  return (
    <b lang={use(WordLanguage)} translate="no" className={styles.word}>
      {showing ? (
        <span role="img" aria-label={text} className={styles.tiles}>
          {showing.map((isShowing, offset) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a letter is known by its place
            <span key={offset} data-showing={isShowing}>
              {text[offset]}
            </span>
          ))}
        </span>
      ) : (
        text
      )}
    </b>
  );
}
