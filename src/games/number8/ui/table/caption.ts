import type { Need } from "../../rules/phases.ts";
import { needName, type Words } from "../text.ts";

const MOST_FULL_CAPTIONS = 3;

/** A phone has room for only so many captions in full. */
export function captionOf(t: Words, need: Need, groups: number): string {
  return groups > MOST_FULL_CAPTIONS
    ? t(`briefNeed.${need.kind}`, { size: need.size })
    : needName(t, need);
}
