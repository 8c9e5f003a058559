import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import { CLOUDS_ANIMATION, LOGO_ART } from "../../theme/art.ts";
import styles from "./About.module.css";

const CREDITS = ["art", "sounds", "fonts"] as const;

export function About({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  return (
    <Dialog title={t("menu.about.title")} onDismiss={onClose} className={styles.about}>
      <div className={styles.titles}>
        <img src={CLOUDS_ANIMATION} alt="" />
        <img src={LOGO_ART} alt="" />
      </div>
      <h3>{t("menu.about.fanGame")}</h3>
      <p>{t("menu.about.names")}</p>
      <h3>{t("menu.about.free")}</h3>
      <p>{t("menu.about.privacy")}</p>
      <h3>{t("menu.about.credits")}</h3>
      <ul>
        {CREDITS.map((credit) => (
          <li key={credit}>{t(`menu.about.${credit}`)}</li>
        ))}
      </ul>
    </Dialog>
  );
}
