import clsx from "clsx";
import { type ReactNode, useLayoutEffect } from "react";
import { createPortal } from "react-dom";
import type { Millis } from "#engine/game.ts";
import { useTopDialog } from "../../controls/Dialog.tsx";
import { makeObservable, useObservable } from "../../state/observable.ts";
import { useDelayPassed } from "../../state/useDelayPassed.ts";
import styles from "./RoomNotice.module.css";
import type { RoomTheme } from "./theme.ts";

/** Most dropped connections are back sooner than this, and are not worth a mention. */
const BRIEF_DROP: Millis = 1000;

const shownNotices = makeObservable(0);

/** For anything else that is shown in the same spot. */
export function useIsRoomNoticeShown(): boolean {
  return useObservable(shownNotices) > 0;
}

interface Props {
  /** As in `RoomTheme`. */
  readonly className?: string;
  /** Makes the whole notice a button. */
  readonly onPress?: () => void;
  readonly children: ReactNode;
}

/** A sentence about the room, over the middle of the game's top bar. */
export function RoomNotice({ className, onPress, children }: Props): ReactNode {
  const dialog = useTopDialog();
  useLayoutEffect(() => {
    shownNotices.set(shownNotices.get() + 1);
    return () => shownNotices.set(shownNotices.get() - 1);
  }, []);
  const notice = (
    <div role="alert" className={clsx(styles.overBar, styles.notice, className)}>
      {onPress ? (
        <button type="button" onClick={onPress}>
          {children}
        </button>
      ) : (
        children
      )}
    </div>
  );
  // Nothing outside a modal dialog can be tapped or is read out, so the notice moves into it.
  return dialog ? createPortal(notice, dialog) : notice;
}

/** Draw it for as long as the connection is down. The connection goes on trying by itself. */
export function Reconnecting({ theme }: { readonly theme: RoomTheme }): ReactNode {
  const t = theme.useText();
  if (!useDelayPassed(BRIEF_DROP)) return null;
  return <RoomNotice className={theme.className}>{t.room("reconnecting")}</RoomNotice>;
}
