import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { playTones } from "#web/sound/speaker.ts";
import { useText } from "../../text/text.ts";
import styles from "./NumberLineSwitch.module.css";
import { KEY_SOUND } from "./sounds.ts";

interface Props {
  readonly on: boolean;
  readonly onTurn: (on: boolean) => void;
}

export function NumberLineSwitch({ on, onTurn }: Props): ReactNode {
  const t = useText();
  return (
    <Button
      role="switch"
      aria-checked={on}
      className={styles.switch}
      onClick={() => {
        playTones(KEY_SOUND);
        onTurn(!on);
      }}
    >
      {t("play.numberLine")}
      <span className={styles.track} />
    </Button>
  );
}
