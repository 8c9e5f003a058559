import type { ReactNode } from "react";
import { writeRuns } from "../../review/wording.ts";
import { stillPossible, trickyChances } from "../../rules/clues.ts";
import type { View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { equalWeights, NumberStrip } from "../charts/NumberStrip.tsx";
import styles from "./NumberLine.module.css";

/** More than this would not fit on one line of a phone. */
const MOST_RUNS = 5;

/** Which numbers are still possible. It reads only the history, which both players can see. */
export function NumberLine({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  const last = view.guesses.at(-1);
  const found = last?.verdict === "CORRECT" ? last.number : undefined;
  const weights = found === undefined ? numbersLeft(view) : equalWeights([found]);

  function inWords(): string {
    if (found !== undefined) return t("line.found", { number: found });
    const possible = [...weights.keys()];
    if (possible.length === 1) return t("line.only", { number: possible[0] });
    const runs = writeRuns(possible);
    if (runs.length <= MOST_RUNS) return t("line.listed", { runs });
    const [from, to] = [Math.min(...possible), Math.max(...possible)];
    return t("line.scattered", { count: possible.length, from, to });
  }

  return (
    <div className={styles.numberLine}>
      <p aria-live="polite">{inWords()}</p>
      <NumberStrip weights={weights} />
    </div>
  );
}

function numbersLeft({ tricky, guesses }: View): ReadonlyMap<number, number> {
  return tricky ? trickyChances(guesses) : equalWeights(stillPossible(guesses));
}
