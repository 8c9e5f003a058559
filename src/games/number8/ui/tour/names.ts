import type { Feat } from "../../tour/feats.ts";
import type { TourText } from "./text/text.ts";

/** What a star asks for, such as "Lay down without a Wild". */
export function featName(t: TourText, feat: Feat): string {
  return t(`feat.${feat.kind}`, feat);
}
