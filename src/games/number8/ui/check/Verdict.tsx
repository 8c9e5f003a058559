import type { ReactNode } from "react";
import type { Refusal } from "#engine/result.ts";
import { Icon } from "#web/controls/Icon.tsx";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import type { Audit, Fault } from "./audit.ts";
import styles from "./Verdict.module.css";

/** Each check that a game passed, and the one that it did not. */
export function Verdict({ audit }: { readonly audit: Audit }): ReactNode {
  const t = useText();
  const { passed, fault, states } = audit;
  const verdict = verdictOn(fault);
  return (
    <div className={styles.verdict} data-verdict={verdict}>
      <h3>
        <Avatar character="wiggum" />
        {t(`check.verdict.${verdict}`)}
      </h3>
      <ul>
        {passed.map((check) => (
          <li key={check}>
            <Icon name="check" />
            {t(`check.passed.${check}`, { count: states.length - 1 })}
          </li>
        ))}
        {fault && (
          <li className={styles.fault}>
            <Icon name="warning" />
            {t(`check.fault.${fault.kind}`, fault)}
          </li>
        )}
      </ul>
    </div>
  );
}

/** Takes the verdict's place when the moves could not be fetched. */
export function Unchecked({ refusal }: { readonly refusal: Refusal }): ReactNode {
  const t = useText();
  return (
    <div className={styles.verdict} data-verdict="unknown">
      <h3>
        <Avatar character="wiggum" />
        {t("check.verdict.unchecked")}
      </h3>
      <ul>
        <li className={styles.fault}>
          <Icon name="warning" />
          {t.refusal(refusal)}
        </li>
      </ul>
    </div>
  );
}

/** A lost journal proves nothing either way. */
function verdictOn(fault: Fault | undefined): "fair" | "unknown" | "mismatch" {
  if (!fault) return "fair";
  return fault.kind === "no-journal" ? "unknown" : "mismatch";
}
