import { type ReactNode, useState } from "react";
import type { Leaderboard } from "../../contests/answers.ts";
import type { Day } from "../../contests/calendar.ts";
import type { View } from "../../rules/view.ts";
import type { OpenAttempt } from "../contest/useAttempt.ts";
import { ARCHIVE, DAILY } from "./addresses.ts";
import { Leagues } from "./Leagues.tsx";
import { LinkButton } from "./LinkButton.tsx";
import { Picture } from "./Picture.tsx";
import { SharedDaily } from "./SharedDaily.tsx";
import { StreakFigures } from "./StreakFigures.tsx";
import { counts, isOnItsDay } from "./streak.ts";
import { useDailyText } from "./text.ts";
import { useRecord } from "./useRecord.ts";

interface Props {
  readonly date: Day;
  readonly today: Day;
  readonly attempt: OpenAttempt;
  readonly view: View;
}

/** For the game-over dialog: the streak, a way to boast, and where the game stands in the world. */
export function DailyEnding({ date, today, attempt, view }: Props): ReactNode {
  const t = useDailyText();
  const record = useRecord(date);
  const isTodayDone = useRecord(today)?.result !== undefined;
  const [board, setBoard] = useState<Leaderboard>();
  return (
    <>
      <StreakFigures rank={board?.you?.rank} />
      {attempt.unranked && <p>{t("notice.archived")}</p>}
      {record?.result && isOnItsDay(record) && !counts(record) && <p>{t("streak.noWord")}</p>}
      {date !== today && !isTodayDone && <LinkButton href={DAILY}>{t("playToday")}</LinkButton>}
      <SharedDaily date={date} view={view} isUnranked={attempt.unranked !== undefined} />
      <Leagues date={date} attempt={attempt} onDayRead={setBoard} />
      <LinkButton href={ARCHIVE}>
        <Picture name="calendar" />
        {t("archive.title")}
      </LinkButton>
    </>
  );
}
