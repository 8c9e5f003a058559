import { type ReactNode, useMemo } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { checkFairness } from "../../review/fairness.ts";
import type { FinishedView } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { Fold } from "./Fold.tsx";
import styles from "./WasItFair.module.css";

const CHECKS = ["seed", "coin", "number", "verdicts"] as const;

interface Props {
  readonly ending: FinishedView;
  readonly seedHash: string;
}

export function WasItFair({ ending, seedHash }: Props): ReactNode {
  const t = useText();
  const passed = useMemo(() => checkFairness(ending, seedHash), [ending, seedHash]);
  const fair = CHECKS.every((check) => passed[check]);
  return (
    <Fold title={t("review.fair.title")} gist={t(fair ? "review.fair.yes" : "review.fair.no")}>
      <p>{t("review.fair.how")}</p>
      <ul className={styles.checks}>
        {CHECKS.map((check) => (
          <li key={check} data-passed={passed[check]}>
            <Icon name={passed[check] ? "check" : "warning"} />
            {t(`review.fair.${check}.${passed[check] ? "yes" : "no"}`)}
          </li>
        ))}
      </ul>
      {fair && <p>{t("review.fair.proves")}</p>}
      <p>{t("review.fair.limits")}</p>
      <dl className={styles.digits}>
        <dt>{t("review.fair.seedLabel")}</dt>
        <dd translate="no">{ending.revealed.seed}</dd>
        <dt>{t("review.fair.hashLabel")}</dt>
        <dd translate="no">{seedHash}</dd>
      </dl>
    </Fold>
  );
}
