import type { ReactNode } from "react";
import type { Millis } from "#engine/game.ts";
import { Button } from "#web/controls/Button.tsx";
import { useDelayPassed } from "#web/useDelayPassed.ts";
import { useText } from "../../text/text.ts";
import type { Exits } from "../useExits.ts";
import styles from "./Prompt.module.css";
import type { Question } from "./useQuestion.ts";

/** It appears unasked, and a tap meant for what was there before must not answer it. */
const READING_TIME: Millis = 900;

interface Props {
  readonly question: Question;
  readonly exits: Exits;
  readonly onAgree: () => void;
  readonly onDecline: () => void;
  readonly onKeepWaiting: () => void;
}

/** Asks a question without hiding the game that it is about. */
export function Prompt({ question, exits, onAgree, onDecline, onKeepWaiting }: Props): ReactNode {
  const { kind, name } = question;
  const t = useText();
  const readable = useDelayPassed(READING_TIME);

  function answers(): ReactNode {
    if (kind === "asked") return <Button onClick={onDecline}>{t("prompt.withdraw")}</Button>;
    if (kind === "asks") {
      return (
        <>
          <Button onClick={onDecline}>{t("prompt.decline")}</Button>
          <Button primary onClick={onAgree}>
            {t("prompt.agree")}
          </Button>
        </>
      );
    }
    return (
      <>
        <Button onClick={exits.toLobby}>{t("prompt.lobby")}</Button>
        <Button primary={kind !== "gone"} onClick={() => exits.toNewGuest({ started: true })}>
          {t("prompt.newGuest")}
        </Button>
        {kind === "gone" && (
          <Button primary onClick={onKeepWaiting}>
            {t("prompt.keepWaiting")}
          </Button>
        )}
      </>
    );
  }

  return (
    <div className={styles.prompt}>
      <p role="alert">{t(`prompt.${kind}`, { name })}</p>
      <fieldset disabled={!readable} className={styles.answers}>
        {answers()}
      </fieldset>
    </div>
  );
}
