import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { ShareLink } from "#web/share/Share.tsx";
import { useText } from "../../text/text.ts";
import type { DialogProps } from "../menu/useDialogs.ts";
import { seedLink } from "./link.ts";
import styles from "./SeedDialog.module.css";
import { SeedForm } from "./SeedForm.tsx";

export function SeedDialog({ view, onClose }: DialogProps): ReactNode {
  const t = useText();
  const link = seedLink(view.variant);
  return (
    <Dialog title={t("seed.title")} onDismiss={onClose} className={styles.dialog}>
      <SeedForm />
      <section className={styles.board}>
        <h3>{t("seed.board.title")}</h3>
        {link ? (
          <>
            <p translate="no" className={styles.seed}>
              {view.variant.seed?.text}
            </p>
            <p className={styles.note}>{t("seed.board.share")}</p>
            <ShareLink url={link} title={t("seed.board.invite")} />
          </>
        ) : (
          <p className={styles.note}>{t("seed.board.none")}</p>
        )}
      </section>
    </Dialog>
  );
}
