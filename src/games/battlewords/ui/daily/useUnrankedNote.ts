import type { Attempt } from "../../contests/responses.ts";
import { useDailyText } from "./text.ts";

/** Why a daily is unranked, if it is. A server restored from a dataset deals a played one again. */
export function useUnrankedNote({ unranked }: Attempt): string | undefined {
  const t = useDailyText();
  return unranked && t(`notice.${unranked === "knows-the-words" ? "played-before" : unranked}`);
}
