import type { ReactNode } from "react";
import type { Day } from "#engine/dates.ts";
import { withLanguage } from "#engine/language.ts";
import { LinkButton } from "#web/controls/LinkButton.tsx";
import { ShareText } from "#web/share/Share.tsx";
import { useLanguage } from "#web/text/language.ts";
import { useDateFormat } from "#web/text/useDateFormat.ts";
import type { LeaderboardRow } from "../../contests/responses.ts";
import { tierOf } from "../../rules/score.ts";
import type { View } from "../../rules/view.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import { useElapsed } from "../clock.tsx";
import { DAILY, pathOf } from "../contest/address.ts";
import { PublicName } from "../contest/PublicName.tsx";
import type { OpenAttempt } from "../contest/useAttempt.ts";
import { spoilerFreeWords } from "../record/result-text.ts";
import { useUnrankedNote } from "./DailyNotice.tsx";
import { useDailyRecord } from "./records.ts";
import { StreakFigures, useStreak } from "./StreakFigures.tsx";
import { addsToStreak, isOnItsDay } from "./streak.ts";

interface Props {
  readonly date: Day;
  readonly today: Day;
  readonly attempt: OpenAttempt;
  readonly view: View;
  /** Known once the leaderboard has been read, if the player has one. */
  readonly row?: LeaderboardRow;
}

/** For the game-over dialog: where the game stands, the streak, and a result to share. */
export function DailyEnding({ date, today, attempt, view, row }: Props): ReactNode {
  const t = useText();
  const record = useDailyRecord(date);
  const isTodayDone = useDailyRecord(today)?.result !== undefined;
  const whyUnranked = useUnrankedNote(attempt);
  return (
    <>
      <StreakFigures rank={row?.rank} />
      {whyUnranked && <p>{whyUnranked}</p>}
      {record?.result && isOnItsDay(record) && !addsToStreak(record) && (
        <p>{t("daily.streak.noWord")}</p>
      )}
      {date !== today && !isTodayDone && (
        <LinkButton href={DAILY}>{t("daily.playToday")}</LinkButton>
      )}
      <ShareResult date={date} view={view} isUnranked={attempt.unranked !== undefined} />
      {row && <PublicName attempt={attempt} listed={row.name} />}
    </>
  );
}

interface ShareProps {
  readonly date: Day;
  readonly view: View;
  readonly isUnranked: boolean;
}

/** Whoever reads it has the same board to play, so it gives away no word, letter or position. */
function ShareResult({ date, view, isUnranked }: ShareProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const formatDate = useDateFormat("medium");
  const took = useElapsed(view.clock);
  const { current } = useStreak();
  const lines = [
    t("record.end.heading", { marks: t("daily.label", { date: formatDate(date) }) }),
    t("record.end.line", {
      points: t("record.points", { count: view.score }),
      tier: t(`tier.${tierOf(view.score)}`),
      time: stopwatch(took),
    }),
    spoilerFreeWords(view.slots),
    t("record.end.key"),
    isUnranked
      ? t("contest.unranked.tag")
      : current > 1 && t("daily.streak.days", { count: current }),
    withLanguage(language, location.origin + pathOf({ kind: "daily", date })),
  ];
  return <ShareText text={lines.filter(Boolean).join("\n")} label={t("record.end.copy")} />;
}
