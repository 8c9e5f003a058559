import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import { useSharedText } from "../text/text.ts";
import styles from "./Notice.module.css";
import { useLeftOutSentences } from "./TallyList.tsx";
import type { Outcome } from "./useBackup.ts";

export function Notice({ outcome }: { readonly outcome?: Outcome }): ReactNode {
  const t = useSharedText();
  const omissions = useLeftOutSentences(outcome?.kind === "imported" ? outcome.leftOut : []);

  function sentenceFor(told: Outcome): string {
    if (told.kind === "refused") return t(`backup.refusal.${told.refusal.code}`, told.refusal.data);
    if (told.kind !== "imported") return t(`backup.${told.kind}`, told);
    return omissions.length > 0
      ? [t("backup.importedPart"), ...omissions].join("\n")
      : t("backup.imported");
  }

  return (
    <div role="status" className={styles.notice}>
      {outcome && (
        // On a short screen it may appear above what the player has scrolled to.
        <p ref={bringIntoView} data-kind={outcome.kind}>
          <Icon name={outcome.kind === "refused" ? "warning" : "check"} />
          {sentenceFor(outcome)}
        </p>
      )}
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
