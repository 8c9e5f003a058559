import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "#web/controls/Notice.tsx";
import { useText } from "../../text/text.ts";
import { badgeArt } from "../../theme/art.ts";
import { useCaption } from "../audio/Captions.tsx";
import type { Badge } from "./badges.ts";
import styles from "./NewBadges.module.css";

const TOAST_MILLIS = 5000;

/** Badges just earned, in one line with their medals. */
export function NewBadges({ badges }: { readonly badges: readonly Badge[] }): ReactNode {
  const t = useText();
  return (
    <p className={styles.newBadges}>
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

/**
 * Mentions each new list of badges once, with no sound and nothing to press. A caption needs the
 * same place, so the toast keeps out of sight until that has gone.
 */
export function BadgeToast({ badges }: { readonly badges: readonly Badge[] }): ReactNode {
  const [expired, setExpired] = useState<readonly Badge[]>();
  const isWaiting = useCaption() !== undefined;
  useEffect(() => {
    if (isWaiting) return undefined;
    const timer = setTimeout(setExpired, TOAST_MILLIS, badges);
    return () => clearTimeout(timer);
  }, [badges, isWaiting]);
  return (
    <Notice>
      <div aria-live="polite" className={isWaiting ? "for-screen-readers" : styles.toast}>
        {badges.length > 0 && badges !== expired && <NewBadges badges={badges} />}
      </div>
    </Notice>
  );
}
