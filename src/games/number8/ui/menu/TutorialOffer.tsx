import type { ReactNode } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import { useText } from "../../text/text.ts";
import { ThemedButton } from "../ThemedButton.tsx";
import styles from "./TutorialOffer.module.css";

interface Props {
  readonly onAccept: () => void;
  readonly onDecline: () => void;
}

/** A word from the cast to a newcomer. It covers nothing, and needs no answer. */
export function TutorialOffer({ onAccept, onDecline }: Props): ReactNode {
  const t = useText();
  return (
    <section aria-label={t("menu.offer.title")} className={styles.offer}>
      <p>
        <b>{t("menu.offer.title")}</b>
        {t("menu.offer.body")}
      </p>
      <ThemedButton look="ticket" onClick={onAccept}>
        {t("menu.offer.accept")}
      </ThemedButton>
      <IconButton icon="close" label={t("menu.offer.decline")} onClick={onDecline} />
    </section>
  );
}
