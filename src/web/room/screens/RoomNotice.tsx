import clsx from "clsx";
import type { ReactNode } from "react";
import type { Millis } from "#engine/game.ts";
import { Notice, useHasNoticePlace } from "../../controls/Notice.tsx";
import { useDelayPassed } from "../../state/useDelayPassed.ts";
import styles from "./RoomNotice.module.css";
import type { RoomTheme } from "./theme.ts";

/** Most dropped connections are back sooner than this, and are not worth a mention. */
const BRIEF_DROP: Millis = 1000;

interface Props {
  /** As in `RoomTheme`. */
  readonly className?: string;
  /** Makes the whole notice a button. */
  readonly onPress?: () => void;
  readonly children: ReactNode;
}

/** A sentence about the room. On a screen with no place for notices, it is over the top bar. */
export function RoomNotice({ className, onPress, children }: Props): ReactNode {
  const hasPlace = useHasNoticePlace();
  return (
    <Notice>
      <div role="alert" className={clsx(styles.notice, !hasPlace && styles.overBar, className)}>
        {onPress ? (
          <button type="button" onClick={onPress}>
            {children}
          </button>
        ) : (
          children
        )}
      </div>
    </Notice>
  );
}

/** Draw it for as long as the connection is down. The connection goes on trying by itself. */
export function Reconnecting({ theme }: { readonly theme: RoomTheme }): ReactNode {
  const t = theme.useText();
  if (!useDelayPassed(BRIEF_DROP)) return null;
  return <RoomNotice className={theme.className}>{t.room("reconnecting")}</RoomNotice>;
}
