import type { ReactNode } from "react";
import { Notice } from "#web/controls/Notice.tsx";
import { useObservable } from "#web/state/observable.ts";
import { useText } from "../../text/text.ts";
import { captionsOn } from "../settings.ts";
import styles from "./Captions.module.css";
import { announcer } from "./sounds.ts";

/** Hidden from screen readers, which already announce the move and would talk over the speech. */
export function Captions(): ReactNode {
  const words = useCaption();
  if (!words) return null;
  return (
    <Notice>
      <p aria-hidden className={styles.caption} data-caption>
        {words}
      </p>
    </Notice>
  );
}

/** The words being spoken, whether or not they can be heard. */
export function useCaption(): string | undefined {
  const t = useText();
  const clip = useObservable(announcer.speaking);
  const on = useObservable(captionsOn);
  return on && clip ? t(`theme.caption.${clip.name}`) : undefined;
}
