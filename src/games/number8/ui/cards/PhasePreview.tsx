import type { ReactNode } from "react";
import { type Phase, phaseAfter } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import { phaseLook, phaseNeeds } from "./names.ts";
import styles from "./PhasePreview.module.css";

interface Props {
  readonly phases: readonly Phase[];
  readonly index: number;
}

/** A phase's icon and name, and the groups that it asks for. */
export function PhasePreview({ phases, index }: Props): ReactNode {
  const t = useText();
  const phase = phaseAfter(phases, index);
  const { art, name } = phaseLook(t, phase);
  return (
    <span className={styles.phase}>
      <img src={art} alt="" />
      <b>{name}</b> {phaseNeeds(t, phase)}
    </span>
  );
}
