import { type ReactNode, use } from "react";
import { Link } from "wouter";
import { Standalone } from "../game-box.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./Button.module.css";
import { Icon } from "./Icon.tsx";

export function HomeLink(): ReactNode {
  const t = useSharedText();
  if (use(Standalone)) return null;
  return (
    <Link href="~/" aria-label={t("allGames")} title={t("allGames")} className={styles.icon}>
      <Icon name="home" />
    </Link>
  );
}

/** The same link in words, to stand among a dialog's buttons. */
export function HomeButton(): ReactNode {
  const t = useSharedText();
  if (use(Standalone)) return null;
  return (
    <Link href="~/" className={styles.button}>
      {t("allGames")}
    </Link>
  );
}
