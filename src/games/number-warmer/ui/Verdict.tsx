import clsx from "clsx";
import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import type { Verdict } from "../rules/guess.ts";
import { useText } from "../text/text.ts";
import styles from "./Verdict.module.css";

/** A flame, a snowflake, an equals sign and a tick, as strokes on a 24-unit square. */
export const MARKS: Record<Exclude<Verdict, "FIRST GUESS">, string> = {
  WARMER: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-3 2-4 3-6 2 0 3-3 3-6z",
  COLDER: "M12 3v18M4.2 7.5l15.6 9m0-9-15.6 9",
  SAME: "M5 9h14M5 15h14",
  CORRECT: "m5 12.5 4.5 4.5L19 7.5",
};

export function VerdictBadge({ verdict }: { readonly verdict: Verdict }): ReactNode {
  const t = useText();
  const mark = verdict !== "FIRST GUESS" && MARKS[verdict];
  return (
    <span data-verdict={verdict} className={styles.badge}>
      {mark && <Icon path={mark} size="1.15em" strokeWidth={2.8} />}
      {t(`verdict.${verdict}`)}
    </span>
  );
}

/** Keeps a verdict's place until the server has given it. */
export function AwaitedBadge(): ReactNode {
  return (
    <span className={clsx(styles.badge, styles.awaited)}>
      <Icon path="M4 12h0m8 0h0m8 0h0" size="1.2em" strokeWidth={5} />
    </span>
  );
}

const MEANINGS = [
  ["WARMER", "help.warmer"],
  ["COLDER", "help.colder"],
  ["SAME", "help.same"],
] as const;

/** What each verdict means. */
export function VerdictKey(): ReactNode {
  const t = useText();
  return (
    <dl className={styles.key}>
      {MEANINGS.map(([verdict, meaning]) => (
        <div key={verdict}>
          <dt>
            <VerdictBadge verdict={verdict} />
          </dt>
          <dd>{t(meaning)}</dd>
        </div>
      ))}
    </dl>
  );
}
