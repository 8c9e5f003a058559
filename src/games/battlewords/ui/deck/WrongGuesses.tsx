import type { ReactNode } from "react";
import { useObservable } from "#web/observable.ts";
import { WRONG_GUESS_LIMIT } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { type Text, useText } from "../../text/text.ts";
import { wordLanguage } from "../text/word-language.ts";
import { wrongGuessList } from "../themes/display.ts";
import styles from "./WrongGuesses.module.css";

const LAMPS = Array.from({ length: WRONG_GUESS_LIMIT }, (_, lamp) => lamp);

/** The count, and the guesses themselves: newest first, as practice can outgrow the space. */
export function WrongGuesses({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  const listed = useObservable(wrongGuessList);
  const { wrongGuesses, variant } = view;
  return (
    <div className={styles.wrong}>
      <p>
        {t("wrong.label")} <b>{wrongTally(view, t)}</b>
        {!variant.practice &&
          LAMPS.map((lamp) => (
            <span key={lamp} className={lamp < wrongGuesses.length ? styles.lit : undefined} />
          ))}
      </p>
      {listed && (
        <ul aria-label={t("wrong.label")}>
          {wrongGuesses.toReversed().map((guess) => (
            <li key={guess} lang={wordLanguage(variant)} translate="no">
              {guess}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function wrongTally({ wrongGuesses, variant }: View, t: Text): string {
  const count = wrongGuesses.length;
  return variant.practice ? `${count}` : t("wrong.tally", { count, limit: WRONG_GUESS_LIMIT });
}
