import type { ReactNode } from "react";
import type { TableRules } from "../../rules/options.ts";
import { STANDARD_PHASES } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import { PhaseListSummary } from "../phases/PhaseListSummary.tsx";
import styles from "./Online.module.css";

/** The house rules that the host chose. */
export function TableTerms({ terms }: { readonly terms: TableRules }): ReactNode {
  const t = useText();
  const { phases = STANDARD_PHASES, keepScore, twists } = terms;
  return (
    <ul className={styles.terms}>
      <li>
        <PhaseListSummary phases={phases} />
      </li>
      {twists && <li>{t("online.terms.twists")}</li>}
      {keepScore && <li>{t("online.terms.keepScore")}</li>}
    </ul>
  );
}
