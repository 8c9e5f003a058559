import type { ReactNode } from "react";
import { useWatched } from "#web/watched.ts";
import { WRONG_GUESS_LIMIT } from "../../rules/state.ts";
import { useText } from "../text/useText.ts";
import { wrongGuessList } from "../themes/display.ts";
import styles from "./WrongGuesses.module.css";

const LAMPS = Array.from({ length: WRONG_GUESS_LIMIT }, (_, lamp) => lamp);

export function WrongGuesses({ guesses }: { readonly guesses: readonly string[] }): ReactNode {
  const t = useText();
  const listed = useWatched(wrongGuessList);
  return (
    <div className={styles.wrong}>
      <p>
        {t("wrong.label")}{" "}
        <b>{t("wrong.tally", { count: guesses.length, limit: WRONG_GUESS_LIMIT })}</b>
        {LAMPS.map((lamp) => (
          <span key={lamp} className={lamp < guesses.length ? styles.lit : undefined} />
        ))}
      </p>
      {listed && (
        <ul aria-label={t("wrong.label")}>
          {guesses.map((guess) => (
            <li key={guess}>{guess}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
