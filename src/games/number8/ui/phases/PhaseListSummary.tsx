import type { ReactNode } from "react";
import { type Phase, STANDARD_PHASES } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import { type ListName, presetOf } from "./lists.ts";
import styles from "./PhaseListSummary.module.css";

interface Props {
  readonly phases?: readonly Phase[];
  /** Worked out from the phases, unless it is given. */
  readonly name?: ListName;
}

/** A list's name and its length. */
export function PhaseListSummary({ phases = STANDARD_PHASES, name }: Props): ReactNode {
  const t = useText();
  return (
    <span className={styles.summary}>
      <b>{t(`phaseLists.list.${name ?? presetOf(phases) ?? "homeMade"}`)}</b>{" "}
      <small>{t("phaseLists.length", { count: phases.length })}</small>
    </span>
  );
}
