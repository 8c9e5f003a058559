import type { ReactNode } from "react";
import type { RoomControls } from "#engine/room-client.ts";
import { Button } from "#web/controls/Button.tsx";
import { useText } from "../text.ts";
import type { Exits } from "../useExits.ts";
import styles from "./Prompt.module.css";
import type { Question } from "./question.ts";

interface Props {
  readonly question: Question;
  readonly controls: Pick<RoomControls<never>, "again" | "decline">;
  readonly exits: Exits;
}

/** Asks a question without hiding the game that it is about. */
export function Prompt({ question: { kind, name }, controls, exits }: Props): ReactNode {
  const t = useText();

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
    <div key={kind} className={styles.prompt}>
      <p role="alert">{t(`prompt.${kind}`, { name })}</p>
      <div className={styles.answers}>{answers()}</div>
    </div>
  );
}
