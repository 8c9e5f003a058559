import type { ReactNode } from "react";
import type { Day } from "#engine/dates.ts";
import { withLanguage } from "#engine/language.ts";
import { LinkButton } from "#web/controls/LinkButton.tsx";
import { useLanguage } from "#web/text/language.ts";
import { puzzleNumber } from "../../contests/calendar.ts";
import type { LeaderboardRow } from "../../contests/responses.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { useElapsed } from "../clock.tsx";
import { DAILY, pathOf } from "../contest/address.ts";
import { PublicName } from "../contest/PublicName.tsx";
import type { OpenAttempt } from "../contest/useAttempt.ts";
import { SharedResult } from "../record/SharedResult.tsx";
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
      {whyUnranked && (
        <p>
          {whyUnranked} {attempt.unranked === "too-lucky" && t("daily.streak.kept")}
        </p>
      )}
      {record?.result && isOnItsDay(record) && !addsToStreak(record) && (
        <p>{t("daily.streak.noWord")}</p>
      )}
      {date !== today && !isTodayDone && (
        <LinkButton href={DAILY}>{t("daily.playToday")}</LinkButton>
      )}
      <ShareResult date={date} view={view} unranked={attempt.unranked} />
      {row && <PublicName attempt={attempt} listed={row.name} />}
    </>
  );
}

interface ShareProps {
  readonly date: Day;
  readonly view: View;
  readonly unranked: OpenAttempt["unranked"];
}

/** Whoever reads it has the same board to play, so it gives away no word, letter or position. */
function ShareResult({ date, view, unranked }: ShareProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const took = useElapsed(view.clock);
  const { current } = useStreak();

  function note(): string | undefined {
    if (unranked) return t(unranked === "archived" ? "daily.fromArchive" : "contest.unranked.tag");
    return current > 1 ? t("daily.streak.days", { count: current }) : undefined;
  }

  return (
    <SharedResult
      marks={t("daily.numbered", { number: puzzleNumber(date) })}
      view={view}
      took={took}
      note={note()}
      link={withLanguage(language, location.origin + pathOf({ kind: "daily", date }))}
    />
  );
}
