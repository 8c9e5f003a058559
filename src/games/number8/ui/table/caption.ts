import type { Need } from "../../rules/phases.ts";
import type { Text } from "../../text/text.ts";
import { needName } from "../cards/names.ts";

const MOST_FULL_CAPTIONS = 3;

/** A phone has room for only so many captions in full. */
export function captionOf(t: Text, need: Need, groups: number): string {
  return groups > MOST_FULL_CAPTIONS
    ? t(`briefNeed.${need.kind}`, { size: need.size })
    : needName(t, need);
}

/** For a button's name. It includes the caption as shown, which is what a voice-control user says. */
export function spokenCaptionOf(t: Text, need: Need, groups: number): string {
  const full = needName(t, need);
  return groups > MOST_FULL_CAPTIONS ? `${captionOf(t, need, groups)} (${full})` : full;
}
