import { runsOf } from "../../review/runs.ts";
import { useReviewText } from "./text.ts";

/** Writes numbers briefly: 3, 4, 5 and 9 become "3–5" and "9". */
export function useRunWords(): (numbers: readonly number[]) => string[] {
  const t = useReviewText();
  return (numbers) =>
    runsOf(numbers).map(({ from, to }) => (from === to ? `${from}` : t("run", { from, to })));
}
