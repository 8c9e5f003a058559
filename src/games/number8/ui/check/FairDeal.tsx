import type { ReactNode } from "react";
import type { Seed } from "#engine/random.ts";
import { useText } from "../../text/text.ts";
import styles from "./FairDeal.module.css";

interface Props {
  readonly seedHash: string;
  /** Secret until the game ends. */
  readonly seed: Seed | undefined;
}

/** The hash of the seed that the shuffles come from, and once the game is over, the seed itself. */
export function FairDeal({ seedHash, seed }: Props): ReactNode {
  const t = useText();
  return (
    <div className={styles.fair}>
      <p>{t(seed ? "check.fair.revealed" : "check.fair.sealed")}</p>
      <dl>
        <dt>{t("check.fair.hash")}</dt>
        <dd>
          <code translate="no">{seedHash}</code>
        </dd>
        {seed && (
          <>
            <dt>{t("check.fair.seed")}</dt>
            <dd>
              <code translate="no">{seed}</code>
            </dd>
          </>
        )}
      </dl>
    </div>
  );
}
