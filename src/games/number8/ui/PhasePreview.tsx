import type { ReactNode } from "react";
import { type Phase, phaseAfter } from "../rules/phases.ts";
import { useText } from "../text/text.ts";
import { phaseNeeds } from "./cards/names.ts";
import styles from "./PhasePreview.module.css";
import { usePhaseLook } from "./phases/usePhaseLook.ts";

interface Props {
  readonly phases: readonly Phase[];
  readonly index: number;
}

/** A phase's icon and name, and the groups that it asks for. */
export function PhasePreview({ phases, index }: Props): ReactNode {
  const t = useText();
  const phase = phaseAfter(phases, index);
  const { art, name } = usePhaseLook()(phase);
  return (
    <span className={styles.phase}>
      <img src={art} alt="" />
      <b>{name}</b> {phaseNeeds(t, phase)}
    </span>
  );
}
