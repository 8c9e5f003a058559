import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { accented, type KnownWord, knownWords, wordLanguage } from "../known-words.ts";
import styles from "./WordMeanings.module.css";

interface Props {
  readonly label: string;
  readonly view: View;
}

/** Each word that is known, with what it scored and what it means. */
export function WordMeanings({ label, view }: Props): ReactNode {
  const lang = wordLanguage(view.variant);
  return (
    <ul aria-label={label} className={styles.words}>
      {knownWords(view.slots).map((known) => (
        <li key={known.word.text}>
          <div className={styles[known.kind]}>
            <b lang={lang} translate="no">
              {known.word.text}
            </b>{" "}
            <WordPoints word={known} />
          </div>{" "}
          <p lang={lang}>
            {accented(known) && <dfn translate="no">{accented(known)}</dfn>}{" "}
            {known.meaning && <span>{known.meaning}</span>}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** A word's points, or a cross if it was missed. */
export function WordPoints({ word }: { readonly word: KnownWord }): ReactNode {
  const t = useText();
  return word.kind === "solved" ? (
    <small>{t("panel.points", { points: word.points })}</small>
  ) : (
    <small role="img" aria-label={t("panel.missed")}>
      <Icon name="close" />
    </small>
  );
}
