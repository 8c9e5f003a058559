import type { ReactNode } from "react";
import { badgeArt } from "../../theme/art.ts";
import { listOf } from "../text.ts";
import { useBadgeText } from "./badge-text.ts";
import type { Badge } from "./badges.ts";
import styles from "./NewBadges.module.css";

/** Badges just earned, in one line with their medals. */
export function NewBadges({ badges }: { readonly badges: readonly Badge[] }): ReactNode {
  const t = useBadgeText();
  return (
    <p className={styles.badges}>
      <span className={styles.medals}>
        {badges.map((badge) => (
          <img key={badge} src={badgeArt(badge)} alt="" />
        ))}
      </span>
      <span>
        <small>{t("earned", { count: badges.length })}</small>{" "}
        <b>{listOf(badges.map((badge) => t(`badge.${badge}.name`)))}</b>
      </span>
    </p>
  );
}
