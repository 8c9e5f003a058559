import type { Attempt } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";

/** Why a daily is unranked, if it is. A server restored from a dataset deals a played one again. */
export function useUnrankedNote({ unranked }: Attempt): string | undefined {
  const t = useText();
  return (
    unranked && t(`daily.notice.${unranked === "knows-the-words" ? "played-before" : unranked}`)
  );
}
