import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { playTones } from "#web/sound/speaker.ts";
import { useText } from "../../text/text.ts";
import styles from "./NumberPad.module.css";
import { KEY_SOUND } from "./sounds.ts";

interface Props {
  readonly onDigit: (digit: string) => void;
  readonly onErase: () => void;
}

export function NumberPad({ onDigit, onErase }: Props): ReactNode {
  const t = useText();
  const clicking = (action: () => void) => (): void => {
    playTones(KEY_SOUND);
    action();
  };
  return (
    <fieldset
      aria-label={t("play.pad")}
      data-repeats
      className={styles.pad}
      // A click leaves the focus in the guess box, where Enter sends the guess.
      onMouseDown={(event) => event.preventDefault()}
    >
      {[..."1234567890"].map((digit) => (
        <Button key={digit} onClick={clicking(() => onDigit(digit))}>
          {digit}
        </Button>
      ))}
      <Button aria-label={t("play.erase")} className={styles.erase} onClick={clicking(onErase)}>
        <svg aria-hidden="true" viewBox="0 0 24 24">
          <path d="M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5" />
        </svg>
      </Button>
    </fieldset>
  );
}
