import type { ReactNode } from "react";
import type { TableRules } from "../../rules/options.ts";
import { STANDARD_PHASES } from "../../rules/phases.ts";
import { PhaseListSummary } from "../phases/PhaseListSummary.tsx";
import styles from "./Online.module.css";
import { useOnlineText } from "./text.ts";

/** The house rules that the host chose. */
export function TableTerms({ terms }: { readonly terms: TableRules }): ReactNode {
  const t = useOnlineText();
  const { phases = STANDARD_PHASES, keepScore, twists } = terms;
  return (
    <ul className={styles.terms}>
      <li>
        <PhaseListSummary phases={phases} />
      </li>
      {twists && <li>{t("terms.twists")}</li>}
      {keepScore && <li>{t("terms.keepScore")}</li>}
    </ul>
  );
}
