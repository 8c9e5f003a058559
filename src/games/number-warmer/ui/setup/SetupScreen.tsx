import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { useLocation } from "wouter";
import type { Refusal } from "#engine/result.ts";
import { CodeButton } from "#web/code/CodeBox.tsx";
import { Button } from "#web/controls/Button.tsx";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { NoticeSlot } from "#web/controls/Notice.tsx";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { ShowOnTvButton } from "#web/watch/TvButton.tsx";
import { useText } from "../../text/text.ts";
import { Logo } from "../Logo.tsx";
import { LOBBY } from "../lobby.ts";
import { SkyPage } from "../SkyPage.tsx";
import { Thermometer } from "../Thermometer.tsx";
import styles from "./SetupScreen.module.css";

interface Props {
  /**
   * Every screen but the lobby has a title, and with it Back to LOBBY. The title takes the focus,
   * since the button that led here is gone.
   */
  readonly title?: string;
  readonly children: ReactNode;
  readonly refusal?: Refusal;
  /** Without it, START GAME is disabled. */
  readonly onStart?: () => void;
  /** Whether the server's answer is being waited for. */
  readonly pending?: boolean;
  /** For a screen that must do more than go to the lobby's address. */
  readonly onBack?: () => void;
  /** Whether `onBack` is waiting for the server. */
  readonly isLeaving?: boolean;
  /** Drawn above the card. */
  readonly shortcut?: ReactNode;
  /** A button beside START GAME. */
  readonly otherAction?: ReactNode;
  readonly footer?: ReactNode;
  /** Shrinks the logo on a phone, to make room for a tall card. */
  readonly smallLogo?: boolean;
}

/** What the lobby and the screens after it share: the logo, a card of choices, and START GAME. */
export function SetupScreen(props: Props): ReactNode {
  const { title, children, refusal, pending, onStart, onBack } = props;
  const { isLeaving, shortcut, otherAction, footer, smallLogo } = props;
  const t = useText();
  const [, navigate] = useLocation();
  return (
    <SkyPage withLand className={styles.screen}>
      <div className={styles.corners}>
        <HomeLink />
        {!title && <CodeButton />}
        <ShowOnTvButton look="icon" className={styles.tv} />
        <SettingsButton />
      </div>
      <header className={clsx(styles.logo, smallLogo && styles.small)}>
        <Thermometer warmth={0.7} className={styles.mascot} />
        <Logo />
        <p>{t("lobby.tagline")}</p>
      </header>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          onStart?.();
        }}
      >
        {shortcut && <div className={styles.shortcut}>{shortcut}</div>}
        <div className={styles.card}>
          {title && (
            <h2 ref={takeFocus} tabIndex={-1}>
              {title}
            </h2>
          )}
          {children}
          {refusal && (
            <p role="alert" className={styles.refusal}>
              {t.refusal(refusal)}
            </p>
          )}
          <NoticeSlot className={styles.notices} />
        </div>
        <div className={styles.actions}>
          {title && (
            <Button aria-busy={isLeaving} onClick={onBack ?? (() => navigate(LOBBY))}>
              {t("toLobby")}
            </Button>
          )}
          {otherAction}
          <Button
            primary
            type="submit"
            disabled={!onStart}
            aria-busy={pending}
            className={styles.start}
          >
            {t("start")}
          </Button>
        </div>
        <div className={styles.footer}>{footer}</div>
      </form>
    </SkyPage>
  );
}

function takeFocus(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
}

/** A radio button, drawn as a big key around its children. */
export function Tile({ className, ...rest }: ComponentProps<"input">): ReactNode {
  return <RadioTile className={clsx(styles.tile, className)} {...rest} />;
}
