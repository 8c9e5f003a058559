import { biggestNeed, type Phase, standardNumber } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import { ownPhaseArt, phaseArt } from "../../theme/art.ts";

interface PhaseLook {
  readonly name: string;
  readonly art: string;
}

/** A standard phase's own name and picture. Any other takes those of its biggest group's kind. */
export function usePhaseLook(): (phase: Phase) => PhaseLook {
  const t = useText();
  return (phase) => {
    const number = standardNumber(phase);
    if (number) return { name: t(`theme.phase.${number}`), art: phaseArt(number) };
    const { kind } = biggestNeed(phase);
    return { name: t(`theme.ownPhase.${kind}`), art: ownPhaseArt(kind) };
  };
}
