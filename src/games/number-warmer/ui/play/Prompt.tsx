import type { ReactNode } from "react";
import type { Millis } from "#engine/game.ts";
import type { RoomControls } from "#engine/room-client.ts";
import { Button } from "#web/controls/Button.tsx";
import { useDelayPassed } from "#web/useDelayPassed.ts";
import { useText } from "../text.ts";
import type { Exits } from "../useExits.ts";
import styles from "./Prompt.module.css";
import type { Question } from "./question.ts";

/** It appears where the number pad was, and a tap meant for the pad must not answer it. */
const READING_TIME: Millis = 900;

interface Props {
  readonly question: Question;
  readonly controls: Pick<RoomControls<never>, "again" | "decline">;
  readonly exits: Exits;
}

/** Asks a question without hiding the game that it is about. */
export function Prompt({ question: { kind, name }, controls, exits }: Props): ReactNode {
  const t = useText();
  const readable = useDelayPassed(READING_TIME);

  function answers(): ReactNode {
    if (kind === "asked") return <Button onClick={controls.decline}>{t("prompt.withdraw")}</Button>;
    if (kind === "asks") {
      return (
        <>
          <Button onClick={controls.decline}>{t("prompt.decline")}</Button>
          <Button primary onClick={controls.again}>
            {t("prompt.agree")}
          </Button>
        </>
      );
    }
    return (
      <>
        <Button onClick={exits.toLobby}>{t("prompt.lobby")}</Button>
        <Button primary onClick={() => exits.toNewGuest({ started: true })}>
          {t("prompt.newGuest")}
        </Button>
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
