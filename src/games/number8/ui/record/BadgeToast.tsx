import clsx from "clsx";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useObservable } from "#web/observable.ts";
import theme from "../../theme/palette.module.css";
import { announcer } from "../audio/sounds.ts";
import { useAboveDialogs } from "../audio/useAboveDialogs.ts";
import styles from "./BadgeToast.module.css";
import type { Badge } from "./badges.ts";
import { NewBadges } from "./NewBadges.tsx";

const TOAST_MILLIS = 5000;

/** Mentions each new list of badges once, with no sound and nothing to press. */
export function BadgeToast({ badges }: { readonly badges: readonly Badge[] }): ReactNode {
  const [told, setTold] = useState<readonly Badge[]>();
  useEffect(() => {
    const timer = setTimeout(setTold, TOAST_MILLIS, badges);
    return () => clearTimeout(timer);
  }, [badges]);
  return (
    <div aria-live="polite">
      {badges.length > 0 && badges !== told && <Toast badges={badges} />}
    </div>
  );
}

function Toast({ badges }: { readonly badges: readonly Badge[] }): ReactNode {
  const toast = useRef<HTMLDivElement>(null);
  const speaking = useObservable(announcer.speaking);
  useAboveDialogs(toast);
  return (
    <div
      ref={toast}
      popover="manual"
      className={clsx(theme.palette, styles.toast)}
      data-under-caption={speaking !== undefined}
    >
      <NewBadges badges={badges} />
    </div>
  );
}
