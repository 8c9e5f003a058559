import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { playTones } from "#web/sound/speaker.ts";
import { mayGuess, type View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { KEY_SOUND } from "../play/sounds.ts";
import styles from "./Openings.module.css";

const OPENINGS = [25, 50, 75];

interface Props {
  readonly view: View;
  readonly onGuess: (number: number) => void;
}

/** A player's first guess in one tap. There is no clue yet, so these give nothing away. */
export function Openings({ view, onGuess }: Props): ReactNode {
  const t = useText();
  if (view.guesses.length > 1) return null;
  return (
    <fieldset className={styles.openings}>
      <legend>{t("openings.title")}</legend>
      {OPENINGS.filter((number) => mayGuess(view, number)).map((number) => (
        <Button
          key={number}
          aria-label={t("openings.try", { number })}
          onClick={() => {
            playTones(KEY_SOUND);
            onGuess(number);
          }}
        >
          {number}
        </Button>
      ))}
    </fieldset>
  );
}
