import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { useText } from "../../text/text.ts";
import styles from "./Help.module.css";
import { VerdictKey } from "./VerdictKey.tsx";

export function Help({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  return (
    <section aria-label={t("play.help")} className={styles.help}>
      <p>{t("help.turns")}</p>
      <VerdictKey />
      <p>
        <b>{t("help.careful")}</b> {t("help.tricky")}
      </p>
      <p>{t("help.numberLine")}</p>
      <div className={styles.foot}>
        <Button onClick={onClose}>{t("help.close")}</Button>
      </div>
    </section>
  );
}
