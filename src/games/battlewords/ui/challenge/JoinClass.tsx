import { type ReactNode, useState } from "react";
import type { Result } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import type { Challenge } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { ask } from "../contest/ask.ts";
import { Card } from "../contest/Card.tsx";
import { NameForm } from "../contest/NameForm.tsx";
import { Goal } from "./Goal.tsx";
import { LeaderboardDialog } from "./LeaderboardDialog.tsx";

interface Props {
  readonly challenge: Challenge;
  readonly onJoined: () => void;
}

/** A teacher needs to know whose each row is, so a pupil's name comes before the first move. */
export function JoinClass({ challenge, onJoined }: Props): ReactNode {
  const t = useText();
  const [showsBoard, setShowsBoard] = useState(false);

  async function join(name: string): Promise<Result<unknown>> {
    const answer = await ask("attempt", { contest: { kind: "challenge", id: challenge.id }, name });
    if (answer.ok) onJoined();
    return answer;
  }

  return (
    <Card>
      <h2>{challenge.variant.title || t("challenge.class.title")}</h2>
      <Goal challenge={challenge} />
      <p>{t("challenge.join.about")}</p>
      <NameForm
        primary
        action={t("challenge.join.start")}
        hint={t("challenge.join.hint")}
        onSubmit={join}
      />
      <Button onClick={() => setShowsBoard(true)}>{t("challenge.leaderboard")}</Button>
      {showsBoard && (
        <LeaderboardDialog challenge={challenge} onClose={() => setShowsBoard(false)} />
      )}
    </Card>
  );
}
