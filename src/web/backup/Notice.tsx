import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import styles from "./Notice.module.css";
import { useBackupText } from "./text.ts";
import type { Outcome } from "./useBackup.ts";

export function Notice({ outcome }: { readonly outcome?: Outcome }): ReactNode {
  const t = useBackupText();
  return (
    <div role="status" className={styles.notice}>
      {outcome && (
        // On a short screen it may appear above what the player has scrolled to.
        <p ref={bringIntoView} data-kind={outcome.kind}>
          <Icon name={outcome.kind === "refused" ? "warning" : "check"} />
          {outcome.kind === "refused" ? t.refusal(outcome.refusal) : t(outcome.kind, outcome)}
        </p>
      )}
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
