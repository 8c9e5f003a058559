import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useRequest } from "#web/state/useRequest.ts";
import type { Target } from "../../contests/requests.ts";
import type { Challenge, Unranked } from "../../contests/responses.ts";
import type { View } from "../../rules/view.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import { PublicName } from "../contest/PublicName.tsx";
import type { OpenAttempt } from "../contest/useAttempt.ts";
import { useLeaderboard } from "../leaderboard/useLeaderboard.ts";
import { RefusalNote } from "../page/Note.tsx";
import styles from "./ChallengeEnding.module.css";
import { scoreAndTimeOf, verdictOn } from "./verdict.ts";

const WHY_UNRANKED: Partial<Record<Unranked, "again" | "untimed" | "lucky">> = {
  "played-before": "again",
  untimed: "untimed",
  "too-lucky": "lucky",
};

interface Props {
  readonly challenge: Challenge;
  readonly attempt: OpenAttempt;
  readonly view: View;
  readonly onShow: (dialog: "leaderboard" | "link") => void;
}

/** For the game-over dialog: how the game stands against the target and the other players. */
export function ChallengeEnding({ challenge, attempt, view, onShow }: Props): ReactNode {
  const t = useText();
  const { standings } = useLeaderboard(attempt.contest);
  const { refusal, send: playAgain } = useRequest(attempt.again);
  const { target } = challenge;

  return (
    <div className={styles.ending}>
      <div role="status" className={styles.standing}>
        {target && attempt.unranked !== "untimed" && (
          <Verdict result={scoreAndTimeOf(view)} target={target} />
        )}
        {standings?.you && (
          <p className={styles.rank}>
            <b>{t("challenge.end.rank", { rank: standings.you.rank })}</b>{" "}
            {t("challenge.end.of", { count: standings.players })}
          </p>
        )}
      </div>
      {attempt.unranked && <p>{t(`challenge.end.${WHY_UNRANKED[attempt.unranked] ?? "known"}`)}</p>}
      {standings?.you && <PublicName attempt={attempt} listed={standings.you.name} />}
      <div className={styles.actions}>
        <Button aria-haspopup="dialog" onClick={() => onShow("leaderboard")}>
          <Icon name="podium" />
          {t("leaderboard.title")}
        </Button>
        <Button aria-haspopup="dialog" onClick={() => onShow("link")}>
          <Icon name="share" />
          {t("challenge.end.passOn")}
        </Button>
        <Button onClick={playAgain}>
          <Icon name="again" />
          {t("challenge.end.playAgain")}
        </Button>
      </div>
      <RefusalNote refusal={refusal} />
    </div>
  );
}

function Verdict({ result, target }: Record<"result" | "target", Target>): ReactNode {
  const t = useText();
  const verdict = verdictOn(result, target);
  return (
    <p className={styles.verdict} data-won={verdict === "more-points" || verdict === "quicker"}>
      <b>{t(`challenge.verdict.${verdict}`, { count: Math.abs(result.score - target.score) })}</b>{" "}
      {t("challenge.end.target", { count: target.score, time: stopwatch(target.millis) })}
    </p>
  );
}
