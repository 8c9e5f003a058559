import { type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import { Loading } from "#web/frame/Loading.tsx";
import { parseGameId } from "../../contests/game-id.ts";
import type { Challenge } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { Refused } from "../contest/theme.tsx";
import { ThemedPage } from "../page/ThemedPage.tsx";
import { ChallengeGame } from "./ChallengeGame.tsx";
import { Classroom } from "./Classroom.tsx";
import { JoinClass } from "./JoinClass.tsx";
import { useChallenge } from "./useChallenge.ts";

/** In the address while a teacher plays, so that a reload resumes and Back leads to the results. */
const TRYING = "try";

/** What a `?game_id=` link opens. It never touches the solo game. */
export function ChallengePage({ asked }: { readonly asked: string }): ReactNode {
  const t = useText();
  const { found, retry } = useChallenge(parseGameId(asked));
  return (
    <ThemedPage title={t("challenge.page")}>
      {!found && <Loading />}
      {found?.ok === false && <Refused refusal={found.refusal} onRetry={retry} />}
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
    return <Classroom challenge={challenge} onPlay={tryIt} />;
  }
  if (kind === "class" && !isYours && !hasJoined)
    return <JoinClass challenge={challenge} onJoined={() => setHasJoined(true)} />;
  return <ChallengeGame challenge={challenge} />;
}
