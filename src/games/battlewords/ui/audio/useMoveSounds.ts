import { useEffect, useRef } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/view.ts";
import type { Effect } from "./effects.ts";
import { playSound } from "./sounds.ts";

/** Sounds each move once, and not again on a reload. */
export function useMoveSounds({ sequence, view }: TableSnapshot<View>): void {
  const heard = useRef(sequence);
  useEffect(() => {
    if (heard.current !== sequence) playSound(soundOf(view));
    heard.current = sequence;
  }, [sequence, view]);
}

function soundOf({ latest, ending }: View): Effect {
  if (ending === "all-solved") return "won";
  if (ending || !latest || latest.kind === "gave-up") return "lost";
  if (latest.kind === "clue") return "hint";
  if (latest.kind !== "hit") return latest.kind;
  if (latest.solve) return "right";
  return latest.hinted ? "hint" : "hit";
}
