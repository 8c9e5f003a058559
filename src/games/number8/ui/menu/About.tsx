import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { CLOUDS_ANIMATION, LOGO_ART } from "../../theme/art.ts";
import styles from "./About.module.css";
import { useMenuText } from "./text.ts";

const CREDITS = ["art", "sounds", "fonts"] as const;

export function About({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useMenuText();
  return (
    <Dialog title={t("about.title")} onDismiss={onClose} className={styles.about}>
      <div className={styles.titles}>
        <img src={CLOUDS_ANIMATION} alt="" />
        <img src={LOGO_ART} alt="" />
      </div>
      <h3>{t("about.fanGame")}</h3>
      <p>{t("about.names")}</p>
      <h3>{t("about.free")}</h3>
      <p>{t("about.privacy")}</p>
      <h3>{t("about.credits")}</h3>
      <ul>
        {CREDITS.map((credit) => (
          <li key={credit}>{t(`about.${credit}`)}</li>
        ))}
      </ul>
    </Dialog>
  );
}
