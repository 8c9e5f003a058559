import clsx from "clsx";
import type { ReactNode } from "react";
import type { Refusal } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { label } from "../../label.ts";
import { useText } from "../../text/text.ts";
import { Thermometer } from "../Thermometer.tsx";
import { Toy } from "../Toy.tsx";
import styles from "./SetupScreen.module.css";

const [FIRST_WORD, SECOND_WORD] = label.title.split(" ");

interface Props {
  /** Takes the focus when the screen opens, since the button that led here is gone. */
  readonly title?: string;
  readonly children: ReactNode;
  readonly refusal?: Refusal;
  /** Without it, START GAME is disabled. */
  readonly onStart?: () => void;
  /** Whether the server's answer is being waited for. */
  readonly pending?: boolean;
  readonly onBack?: () => void;
  readonly footer?: ReactNode;
  /** The card needs the room, so on a phone the logo gives way. */
  readonly roomy?: boolean;
}

/** What the lobby and both setup screens share: the logo, a card of choices, and START GAME. */
export function SetupScreen(props: Props): ReactNode {
  const { title, children, refusal, pending, onStart, onBack, footer, roomy } = props;
  const t = useText();
  return (
    <Toy className={styles.screen}>
      <div className={styles.corners}>
        <HomeLink />
        <SettingsButton />
      </div>
      <header className={clsx(styles.logo, roomy && styles.small)}>
        <Thermometer warmth={0.7} className={styles.mascot} />
        <h1 tabIndex={-1} lang="en">
          <span>{FIRST_WORD}</span> <span>{SECOND_WORD}</span>
        </h1>
        <p>{t("lobby.tagline")}</p>
      </header>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          onStart?.();
        }}
      >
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
        </div>
        <div className={styles.actions}>
          {onBack && <Button onClick={onBack}>{t("toLobby")}</Button>}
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
        {footer}
      </form>
    </Toy>
  );
}

function takeFocus(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
}
