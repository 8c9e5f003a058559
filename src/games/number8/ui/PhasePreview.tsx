import type { ReactNode } from "react";
import type { Phase } from "../rules/phases.ts";
import { phaseArt } from "../theme/art.ts";
import { useThemeText } from "../theme/names.ts";
import styles from "./PhasePreview.module.css";
import { phaseNeeds, useText } from "./text.ts";

interface Props {
  readonly phases: readonly Phase[];
  readonly index: number;
}

/** A phase's icon and name, and the groups that it asks for. */
export function PhasePreview({ phases, index }: Props): ReactNode {
  const t = useText();
  const theme = useThemeText();
  return (
    <span className={styles.phase}>
      <img src={phaseArt(index + 1)} alt="" />
      <b>{theme(`phase.${index + 1}`)}</b> {phaseNeeds(t, phases[index] ?? [])}
    </span>
  );
}
