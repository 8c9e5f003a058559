import clsx from "clsx";
import { type ReactNode, useRef } from "react";
import { useIsRoomNoticeShown } from "#web/room/screens/RoomNotice.tsx";
import { useObservable } from "#web/state/observable.ts";
import { useText } from "../../text/text.ts";
import theme from "../online/theme.module.css";
import { captionsOn } from "../settings.ts";
import styles from "./Captions.module.css";
import { announcer } from "./sounds.ts";
import { useAboveDialogs } from "./useAboveDialogs.ts";

export function Captions(): ReactNode {
  const words = useCaption();
  return words && <Caption key={words} words={words} />;
}

/** The words being spoken, whether or not they can be heard. */
export function useCaption(): string | undefined {
  const t = useText();
  const clip = useObservable(announcer.speaking);
  const on = useObservable(captionsOn);
  return on && clip ? t(`theme.caption.${clip.name}`) : undefined;
}

function Caption({ words }: { readonly words: string }): ReactNode {
  const caption = useRef<HTMLParagraphElement>(null);
  const isUnderNotice = useIsRoomNoticeShown();
  useAboveDialogs(caption);
  return (
    // Hidden from screen readers, which already announce the move and would talk over the speech.
    <p
      ref={caption}
      popover="manual"
      aria-hidden
      className={clsx(styles.caption, theme.room)}
      data-under-notice={isUnderNotice}
    >
      {words}
    </p>
  );
}
