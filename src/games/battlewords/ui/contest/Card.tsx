import type { ReactNode } from "react";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { useText } from "../../text/text.ts";
import { PageHeader } from "../page/PageHeader.tsx";
import styles from "./Card.module.css";

/** A page with one thing to say or ask, on a card under the game's name. */
export function Card({ children }: { readonly children: ReactNode }): ReactNode {
  const t = useText();
  return (
    <div className={styles.page}>
      <PageHeader link={<HomeLink />} title={t("title")} />
      <div className={styles.card}>{children}</div>
    </div>
  );
}
