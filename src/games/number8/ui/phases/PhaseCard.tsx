import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { flawIn, type Phase } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import { phaseNeeds } from "../cards/names.ts";
import { DifficultyMeter } from "./DifficultyMeter.tsx";
import styles from "./PhaseCard.module.css";
import { PhasePicture } from "./PhasePicture.tsx";
import { usePhaseLook } from "./usePhaseLook.ts";

interface Props {
  readonly phase: Phase;
  /** Its place in the list, from 1. */
  readonly number: number;
}

/** A phase in words and in cards, with how hard it is, or else why it is impossible. */
export function PhaseCard({ phase, number }: Props): ReactNode {
  const t = useText();
  const lookOf = usePhaseLook();
  const flaw = flawIn(phase);
  return (
    <span className={styles.card}>
      <span className={styles.icon}>
        {flaw ? <Icon name="warning" /> : <img src={lookOf(phase).art} alt="" />}
      </span>
      <b>
        {t("phases.phase", { number, needs: phaseNeeds(t, phase) || t("phases.editor.blank") })}
      </b>{" "}
      <PhasePicture phase={phase} />
      {flaw ? (
        <span className={styles.flaw}>{t(`phases.flaw.${flaw.code}`, flaw)}</span>
      ) : (
        <DifficultyMeter phase={phase} />
      )}
    </span>
  );
}
