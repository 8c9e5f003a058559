import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { NAME_LIMIT, playerName } from "#engine/name.ts";
import { type Refusal, type Result, refuse } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { recallName, rememberName } from "#web/saved/player-name.ts";
import { useText } from "../../text/text.ts";
import field from "../record/NameField.module.css";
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
  const [refusal, setRefusal] = useState<Refusal>();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const tidied = playerName.safeParse(typed).data ?? "";
    // A blank takes a name off, so it means nothing where there is none.
    const answer = tidied || name ? await onSubmit(tidied) : refuse("blank-name");
    setRefusal(answer.ok ? undefined : answer.refusal);
    if (answer.ok && tidied) rememberName(tidied);
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <label className={field.field}>
        <span>{t("contest.name.label")}</span>
        <input
          value={typed}
          maxLength={NAME_LIMIT}
          autoComplete="nickname"
          // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that had the focus
          autoFocus={autoFocus}
          enterKeyHint="done"
          aria-describedby={hintId}
          aria-invalid={refusal?.code.endsWith("-name")}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <Button type="submit" primary={primary}>
        {action}
      </Button>
      <p id={hintId} aria-live="polite" className={refusal && styles.refusal}>
        {refusal ? t.refusal(refusal) : hint}
      </p>
    </form>
  );
}
