import type { ReactNode } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import { ThemedButton } from "../ThemedButton.tsx";
import styles from "./TutorialOffer.module.css";
import { useMenuText } from "./text.ts";

interface Props {
  readonly onAccept: () => void;
  readonly onDecline: () => void;
}

/** A word from the cast to a newcomer. It covers nothing, and needs no answer. */
export function TutorialOffer({ onAccept, onDecline }: Props): ReactNode {
  const t = useMenuText();
  return (
    <section aria-label={t("offer.title")} className={styles.offer}>
      <p>
        <b>{t("offer.title")}</b>
        {t("offer.body")}
      </p>
      <ThemedButton look="ticket" onClick={onAccept}>
        {t("offer.accept")}
      </ThemedButton>
      <IconButton icon="close" label={t("offer.decline")} onClick={onDecline} />
    </section>
  );
}
