import clsx from "clsx";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTopDialog } from "#web/controls/Dialog.tsx";
import { useObservable } from "#web/state/observable.ts";
import { useText } from "../../text/text.ts";
import { badgeArt } from "../../theme/art.ts";
import theme from "../../theme/palette.module.css";
import { announcer } from "../audio/sounds.ts";
import { useAboveDialogs } from "../audio/useAboveDialogs.ts";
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

/** Mentions each new list of badges once, with no sound and nothing to press. */
export function BadgeToast({ badges }: { readonly badges: readonly Badge[] }): ReactNode {
  const [expired, setExpired] = useState<readonly Badge[]>();
  useEffect(() => {
    const timer = setTimeout(setExpired, TOAST_MILLIS, badges);
    return () => clearTimeout(timer);
  }, [badges]);
  return (
    <div aria-live="polite">
      {badges.length > 0 && badges !== expired && <Toast badges={badges} />}
    </div>
  );
}

function Toast({ badges }: { readonly badges: readonly Badge[] }): ReactNode {
  const toast = useRef<HTMLDivElement>(null);
  const speaking = useObservable(announcer.speaking);
  const dialog = useTopDialog();
  useAboveDialogs(toast);
  return (
    <div
      ref={toast}
      popover="manual"
      className={clsx(theme.palette, styles.toast)}
      data-under-caption={speaking !== undefined}
      data-over-dialog={dialog !== undefined}
    >
      <NewBadges badges={badges} />
    </div>
  );
}
