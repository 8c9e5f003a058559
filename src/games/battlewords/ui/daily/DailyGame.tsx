import { type ReactNode, useState } from "react";
import type { Day } from "../../contests/calendar.ts";
import type { Leaderboard } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { ContestGame } from "../contest/ContestGame.tsx";
import { useAttempt } from "../contest/useAttempt.ts";
import { ArchiveLink } from "./ArchiveLink.tsx";
import { Closed } from "./Closed.tsx";
import { DailyEnding } from "./DailyEnding.tsx";
import { DailyHeading } from "./DailyHeading.tsx";
import { DailyKeeping } from "./DailyKeeping.tsx";
import { DailyNotice } from "./DailyNotice.tsx";
import { Leagues } from "./Leagues.tsx";
import { useDates } from "./useDates.ts";

interface Props {
  readonly date: Day;
  readonly today: Day;
}

/** One date's puzzle. Give it a `key` if the date can change. */
export function DailyGame({ date, today }: Props): ReactNode {
  const t = useText();
  const write = useDates("short");
  const state = useAttempt({ kind: "daily", date });
  const [board, setBoard] = useState<Leaderboard>();
  // By this device's clock the date has begun, or it would not have been asked for.
  if (state.status === "refused" && state.refusal.code === "not-yet")
    return <Closed why="wrong-clock" />;
  return (
    <ContestGame
      attempt={state}
      label={t("daily.label", { date: write(date) })}
      heading={(_, attempt) => <DailyHeading date={date} attempt={attempt} />}
      banner={({ view }, attempt) => (
        <DailyNotice date={date} today={today} attempt={attempt} isOver={!!view.ending} />
      )}
      result={({ view }, attempt) => (
        <DailyEnding date={date} today={today} attempt={attempt} view={view} row={board?.you} />
      )}
      appendix={
        <>
          <Leagues date={date} onDayRead={setBoard} />
          <ArchiveLink />
        </>
      }
    >
      {(table, attempt) => (
        <DailyKeeping date={date} today={today} table={table} attempt={attempt} />
      )}
    </ContestGame>
  );
}
