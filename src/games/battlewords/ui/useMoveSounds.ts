import { useEffect, useRef } from "react";
import type { TableSnapshot } from "#engine/snapshot.ts";
import { playTones } from "#web/sound/tones.ts";
import type { View } from "../rules/view.ts";
import { SOUNDS } from "./sounds.ts";

/** Sounds each move once: not again on a reload, nor in a second tab that follows along. */
export function useMoveSounds({ sequence, view }: TableSnapshot<View>): void {
  const heard = useRef(sequence);
  useEffect(() => {
    if (heard.current !== sequence && !document.hidden) playTones(SOUNDS[soundOf(view)]);
    heard.current = sequence;
  }, [sequence, view]);
}

function soundOf({ latest, ending }: View): keyof typeof SOUNDS {
  if (ending === "all-solved") return "won";
  if (ending || !latest || latest.kind === "gave-up") return "lost";
  return latest.kind === "hit" && latest.solve ? "right" : latest.kind;
}
