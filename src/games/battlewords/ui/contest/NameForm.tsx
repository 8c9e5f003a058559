import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import type { Result } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { NameField } from "#web/controls/NameField.tsx";
import { NO_NAME } from "#web/room/useSeatRequest.ts";
import { recallName, rememberName } from "#web/saved/player-name.ts";
import { useRequest } from "#web/useRequest.ts";
import { useText } from "../../text/text.ts";
import styles from "./NameForm.module.css";

interface Props {
  /** What the row is called now. Without one, the name last played under is offered. */
  readonly name?: string;
  readonly action: string;
  /** Who will see the name. */
  readonly hint: string;
  readonly primary?: boolean;
  readonly autoFocus?: boolean;
  readonly onSubmit: (name: string) => Promise<Result<unknown>>;
}

/** Asks for a name that others will see. Nothing is sent until the button is pressed. */
export function NameForm({ name, action, hint, primary, autoFocus, onSubmit }: Props): ReactNode {
  const t = useText();
  const hintId = useId();
  const [typed, setTyped] = useState(() => name || recallName());
  const { refusal, pending, send } = useRequest(async () => {
    // A blank takes a name off, so it means nothing where there is none.
    if (!typed && !name) return NO_NAME;
    const answer = await onSubmit(typed);
    if (answer.ok && typed) rememberName(typed);
    return answer;
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void send();
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <NameField
        labelAt="inside"
        autoFocus={autoFocus}
        enterKeyHint="done"
        aria-describedby={hintId}
        aria-invalid={refusal?.code.endsWith("-name")}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" primary={primary} aria-busy={pending}>
        {action}
      </Button>
      <p id={hintId} aria-live="polite" className={refusal && styles.refusal}>
        {refusal ? t.refusal(refusal) : hint}
      </p>
    </form>
  );
}
