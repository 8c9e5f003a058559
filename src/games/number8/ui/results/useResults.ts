import { useEffect, useState } from "react";
import type { Seat } from "#engine/game.ts";
import { throwConfetti } from "#web/motion/confetti.ts";
import type { Stage } from "../../rules/state.ts";
import { CONFETTI_COLOURS } from "../../theme/colours.ts";
import { botPause } from "../settings.ts";

interface Results {
  readonly shown: boolean;
  readonly show: () => void;
  /** Hides them, for a last look at the table. */
  readonly putAside: () => void;
}

/**
 * Whether the results cover the table. When a round ends they wait as long as a bot's move does,
 * and a win for this device throws confetti. After a reload they show at once, with no confetti.
 */
export function useResults(stage: Stage, held: readonly Seat[]): Results {
  const ended = stage.kind !== "playing";
  const won = stage.kind === "over" && held.includes(stage.winner);
  const [state, setState] = useState<"awaited" | "shown" | "aside">(ended ? "shown" : "awaited");
  if (!ended && state !== "awaited") setState("awaited");

  const due = ended && state === "awaited";
  useEffect(() => {
    if (!due) return;
    if (won) throwConfetti(CONFETTI_COLOURS);
    const pause = setTimeout(setState, botPause(), "shown");
    return () => clearTimeout(pause);
  }, [due, won]);

  return {
    shown: state === "shown",
    show: () => setState("shown"),
    putAside: () => setState("aside"),
  };
}
