import { type ReactNode, useState } from "react";
import type { Result } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useText } from "../../text/text.ts";
import { refreshLeaderboards } from "../leaderboard/useLeaderboard.ts";
import styles from "./NameForm.module.css";
import { NameForm } from "./NameForm.tsx";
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
  // A name given here is shown at once, and stands until the leaderboard says something new.
  const [given, setGiven] = useState<{ readonly over?: string }>();
  if (given && given.over !== listed) setGiven(undefined);
  const name = given ? attempt.name : (listed ?? attempt.name);

  async function rename(typed: string): Promise<Result<unknown>> {
    const answer = await attempt.rename(typed);
    if (answer.ok) {
      setStep("changed");
      setGiven({ over: listed });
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
