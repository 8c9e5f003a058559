import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import type { Result } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { NameField } from "#web/controls/NameField.tsx";
import { NO_NAME } from "#web/room/useSeatRequest.ts";
import { rememberName, usePlayerName } from "#web/saved/player-name.ts";
import { useRequest } from "#web/state/useRequest.ts";
import { useText } from "../../text/text.ts";
import { refreshLeaderboards } from "../leaderboard/useLeaderboard.ts";
import styles from "./PublicName.module.css";
import type { OpenAttempt } from "./useAttempt.ts";

interface Props {
  readonly attempt: OpenAttempt;
  /** The row's name as the leaderboard last gave it, which another tab may have changed. */
  readonly listed?: string;
}

/** Puts the player's name on their row, changes it, or takes it off. */
export function PublicName({ attempt, listed }: Props): ReactNode {
  const t = useText();
  const [step, setStep] = useState<"as-found" | "changing" | "changed">("as-found");
  // A name given here is shown at once, until the leaderboard reports a different one from before.
  const [given, setGiven] = useState<{ readonly listedThen?: string }>();
  if (given && given.listedThen !== listed) setGiven(undefined);
  const name = given ? attempt.name : (listed ?? attempt.name);

  async function rename(typed: string): Promise<Result<unknown>> {
    const answer = await attempt.rename(typed);
    if (answer.ok) {
      setStep("changed");
      setGiven({ listedThen: listed });
      refreshLeaderboards();
    }
    return answer;
  }

  if (name && step !== "changing") {
    return (
      <div className={styles.named}>
        <Icon name="check" />
        <p role="status">{t("contest.name.shown", { name })}</p>
        <Button autoFocus={step === "changed"} onClick={() => setStep("changing")}>
          {t("contest.name.change")}
        </Button>
      </div>
    );
  }
  return (
    <NameForm
      name={name}
      action={t(name ? "contest.name.save" : "contest.name.add")}
      hint={t(name ? "contest.name.clear" : "contest.name.anonymous")}
      autoFocus={step === "changing"}
      onSubmit={rename}
    />
  );
}

interface NameFormProps {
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
export function NameForm({
  name,
  action,
  hint,
  primary,
  autoFocus,
  onSubmit,
}: NameFormProps): ReactNode {
  const t = useText();
  const hintId = useId();
  // The player's name may arrive from the server after the form has appeared.
  const usual = usePlayerName();
  const [typed = name || usual, setTyped] = useState<string>();
  const { refusal, pending, send } = useRequest(async () => {
    // A blank removes the name, so it is refused if there is none to remove.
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
