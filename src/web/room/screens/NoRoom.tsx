import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import type { Millis } from "#engine/game.ts";
import { Button } from "../../controls/Button.tsx";
import { useDelayPassed } from "../../state/useDelayPassed.ts";
import styles from "./NoRoom.module.css";
import type { RoomTheme } from "./theme.ts";

/** How long a first connection may take before the player is told that it is still being tried. */
const SLOW_CONNECTION: Millis = 4000;

interface Props {
  readonly theme: RoomTheme;
  readonly title: string;
  readonly reason: string;
  /** Given when asking again may help. */
  readonly onRetry?: () => void;
  /** The page is trying again by itself. */
  readonly isRetrying?: boolean;
  /** Drawn under the reason. */
  readonly children?: ReactNode;
}

/** Says why there is no room to show, and what the player can do about it. */
export function NoRoom({ theme, title, reason, onRetry, isRetrying, children }: Props): ReactNode {
  const t = theme.useText();
  const { NoRoomPage, MainButton = PrimaryButton } = theme;
  return (
    <NoRoomPage title={title} isFinal={!onRetry && !isRetrying}>
      <p role="alert" className={clsx(styles.reason, theme.className)}>
        {reason}
      </p>
      {children}
      {onRetry && <MainButton onClick={() => onRetry()}>{t.room("tryAgain")}</MainButton>}
    </NoRoomPage>
  );
}

function PrimaryButton(props: ComponentProps<"button">): ReactNode {
  return <Button primary {...props} />;
}

/** The page until a room's first snapshot arrives. */
export function Connecting({ theme }: { readonly theme: RoomTheme }): ReactNode {
  const t = theme.useText();
  if (!useDelayPassed(SLOW_CONNECTION)) return <theme.Loading />;
  return (
    <NoRoom
      isRetrying
      theme={theme}
      title={t.room("unreachable.title")}
      reason={t.room("unreachable.reason")}
    />
  );
}
