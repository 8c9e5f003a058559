import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { useText } from "../text.ts";
import styles from "./Help.module.css";
import { VerdictBadge } from "./VerdictBadge.tsx";

const MEANINGS = [
  ["WARMER", "help.warmer"],
  ["COLDER", "help.colder"],
  ["SAME", "help.same"],
] as const;

export function Help({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  return (
    <section aria-label={t("help.title")} className={styles.help}>
      <p>{t("help.turns")}</p>
      <dl>
        {MEANINGS.map(([verdict, meaning]) => (
          <div key={verdict}>
            <dt>
              <VerdictBadge verdict={verdict} />
            </dt>
            <dd>{t(meaning)}</dd>
          </div>
        ))}
      </dl>
      <p>
        <b>{t("help.careful")}</b> {t("help.tricky")}
      </p>
      <p>{t("help.numberLine")}</p>
      <Button onClick={onClose}>{t("help.close")}</Button>
    </section>
  );
}
