import { type ComponentProps, type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import type { Result } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { useLoaded } from "#web/frame/lazy.tsx";
import { useRefreshedPlayer } from "#web/player/useFreshPlayer.ts";
import { parseGameId } from "../../contests/game-id.ts";
import type { Challenge } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { callContestApi } from "../contest/api.ts";
import { Card } from "../contest/Card.tsx";
import { useRestoredHistory } from "../contest/history.ts";
import { NameForm } from "../contest/PublicName.tsx";
import { NoContest } from "../contest/theme.tsx";
import { extras, LeaderboardDialog } from "../lazy.ts";
import { ThemedPage } from "../page/ThemedPage.tsx";
import { ChallengeGame } from "./ChallengeGame.tsx";
import type { Classroom } from "./Classroom.tsx";
import { Goal } from "./Goal.tsx";
import { useChallenge } from "./useChallenge.ts";

/** A query set while a teacher plays, so that a reload resumes and Back leads to the results. */
const TRYING = "try";

/** What a `?game_id=` link opens. It never touches the solo game. */
export function ChallengePage({ asked }: { readonly asked: string }): ReactNode {
  const t = useText();
  useRefreshedPlayer();
  useRestoredHistory();
  const { found, retry } = useChallenge(parseGameId(asked));
  return (
    <ThemedPage title={t("challenge.page")}>
      {!found && <FirstPaint />}
      {found?.ok === false && <NoContest refusal={found.refusal} onRetry={retry} />}
      {found?.ok && <Opened challenge={found.value} />}
    </ThemedPage>
  );
}

/** A class has one link: it shows the teacher the results, and asks a new pupil's name. */
function Opened({ challenge }: { readonly challenge: Challenge }): ReactNode {
  const { kind, isYours, isBegun } = challenge;
  const [search, setSearch] = useSearchParams();
  const [hasJoined, setHasJoined] = useState(isBegun);
  if (kind === "class" && isYours && !search.has(TRYING)) {
    const tryIt = (): void => setSearch([...search, [TRYING, "1"]]);
    return <LateClassroom challenge={challenge} onPlay={tryIt} />;
  }
  if (kind === "class" && !isYours && !hasJoined)
    return <JoinClass challenge={challenge} onJoined={() => setHasJoined(true)} />;
  return <ChallengeGame challenge={challenge} />;
}

/** Only a teacher sees it, so it is among the extras. */
function LateClassroom(props: ComponentProps<typeof Classroom>): ReactNode {
  const loaded = useLoaded(extras);
  return loaded ? <loaded.Classroom {...props} /> : <FirstPaint />;
}

interface JoinProps {
  readonly challenge: Challenge;
  readonly onJoined: () => void;
}

/** A teacher needs to know whose each row is, so a pupil's name comes before the first move. */
function JoinClass({ challenge, onJoined }: JoinProps): ReactNode {
  const t = useText();
  const [showsLeaderboard, setShowsLeaderboard] = useState(false);

  async function join(name: string): Promise<Result<unknown>> {
    const answer = await callContestApi("attempt", {
      contest: { kind: "challenge", id: challenge.id },
      name,
    });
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
      <Button onClick={() => setShowsLeaderboard(true)}>{t("leaderboard.title")}</Button>
      {showsLeaderboard && (
        <LeaderboardDialog challenge={challenge} onClose={() => setShowsLeaderboard(false)} />
      )}
    </Card>
  );
}
