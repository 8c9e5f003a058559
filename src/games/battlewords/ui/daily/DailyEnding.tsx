import type { ReactNode } from "react";
import type { Day } from "../../contests/calendar.ts";
import type { Row } from "../../contests/responses.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { PublicName } from "../contest/PublicName.tsx";
import type { OpenAttempt } from "../contest/useAttempt.ts";
import { DAILY } from "./addresses.ts";
import { LinkButton } from "./LinkButton.tsx";
import { SharedDaily } from "./SharedDaily.tsx";
import { StreakFigures } from "./StreakFigures.tsx";
import { counts, isOnItsDay } from "./streak.ts";
import { useRecord } from "./useRecord.ts";
import { useUnrankedNote } from "./useUnrankedNote.ts";

interface Props {
  readonly date: Day;
  readonly today: Day;
  readonly attempt: OpenAttempt;
  readonly view: View;
  /** Known once the leaderboard has been read, if the player has one. */
  readonly row?: Row;
}

/** For the game-over dialog: where the game stands, the streak, and ways to boast. */
export function DailyEnding({ date, today, attempt, view, row }: Props): ReactNode {
  const t = useText();
  const record = useRecord(date);
  const isTodayDone = useRecord(today)?.result !== undefined;
  const whyUnranked = useUnrankedNote(attempt);
  return (
    <>
      <StreakFigures rank={row?.rank} />
      {whyUnranked && <p>{whyUnranked}</p>}
      {record?.result && isOnItsDay(record) && !counts(record) && <p>{t("daily.streak.noWord")}</p>}
      {date !== today && !isTodayDone && (
        <LinkButton href={DAILY}>{t("daily.playToday")}</LinkButton>
      )}
      <SharedDaily date={date} view={view} isUnranked={attempt.unranked !== undefined} />
      {row && <PublicName attempt={attempt} listed={row.name} />}
    </>
  );
}
