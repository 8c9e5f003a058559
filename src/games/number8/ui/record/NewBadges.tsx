import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { badgeArt } from "../../theme/art.ts";
import type { Badge } from "./badges.ts";
import styles from "./NewBadges.module.css";

/** Badges just earned, in one line with their medals. */
export function NewBadges({ badges }: { readonly badges: readonly Badge[] }): ReactNode {
  const t = useText();
  return (
    <p className={styles.badges}>
      <span className={styles.medals}>
        {badges.map((badge) => (
          <img key={badge} src={badgeArt(badge)} alt="" />
        ))}
      </span>
      <span>
        <small>{t("badges.earned", { count: badges.length })}</small>{" "}
        <b>{t.list(badges.map((badge) => t(`badges.badge.${badge}.name`)))}</b>
      </span>
    </p>
  );
}
