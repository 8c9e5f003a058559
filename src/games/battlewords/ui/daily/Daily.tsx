import { type ReactNode, useState } from "react";
import { Route, Switch } from "wouter";
import type { Day } from "#engine/dates.ts";
import { useRefreshedPlayer } from "#web/player/useFreshPlayer.ts";
import { useToday } from "#web/state/local-time.ts";
import { useDateFormat } from "#web/text/useDateFormat.ts";
import { FIRST_DAY, parseDay } from "../../contests/calendar.ts";
import type { Leaderboard } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { ARCHIVE, DAILY } from "../contest/address.ts";
import { ContestGame } from "../contest/ContestGame.tsx";
import { useRestoredHistory } from "../contest/history.ts";
import { useAttempt } from "../contest/useAttempt.ts";
import { DailyEnding, Leagues } from "../lazy.ts";
import { ThemedPage } from "../page/ThemedPage.tsx";
import { Archive } from "./archive/Archive.tsx";
import { ArchiveLink } from "./controls.tsx";
import { DailyHeading } from "./DailyHeading.tsx";
import { DailyNotice } from "./DailyNotice.tsx";
import { DailyRecorder } from "./DailyRecorder.tsx";
import { NoPuzzle } from "./NoPuzzle.tsx";
import { useDailyRecord } from "./records.ts";

export function Daily(): ReactNode {
  const t = useText();
  useRefreshedPlayer();
  useRestoredHistory();
  return (
    <ThemedPage title={t("daily.name")}>
      <Switch>
        <Route path={ARCHIVE} component={Archive} />
        <Route path={`${DAILY}/:date?`}>{({ date }) => <Puzzle asked={date} />}</Route>
        <Route>
          <NoPuzzle why="bad-date" />
        </Route>
      </Switch>
    </ThemedPage>
  );
}

/** The date that the address names, or else today's, which changes at midnight. */
function Puzzle({ asked }: { readonly asked?: string }): ReactNode {
  const today = useToday();
  const date = asked === undefined ? today : parseDay(asked);
  // Whoever has flown west may have begun a date that is now tomorrow.
  const isBegun = useDailyRecord(date ?? today) !== undefined;
  if (today < FIRST_DAY) return <NoPuzzle why="wrong-clock" />;
  if (!date) return <NoPuzzle why="bad-date" />;
  if (date < FIRST_DAY) return <NoPuzzle why="too-early" />;
  if (date > today && !isBegun) return <NoPuzzle why="not-yet" date={date} />;
  return <DailyGame key={date} date={date} today={today} />;
}

/** One date's puzzle. */
function DailyGame({ date, today }: Record<"date" | "today", Day>): ReactNode {
  const t = useText();
  const formatDate = useDateFormat("short");
  const state = useAttempt({ kind: "daily", date });
  const [standings, setStandings] = useState<Leaderboard>();
  // Only a date that has begun by this device's clock is asked for, so that clock must be wrong.
  if (state.status === "refused" && state.refusal.code === "not-yet")
    return <NoPuzzle why="wrong-clock" />;
  return (
    <ContestGame
      attempt={state}
      label={t("daily.label", { date: formatDate(date) })}
      heading={(_, attempt) => <DailyHeading date={date} attempt={attempt} />}
      banner={({ view }, attempt) => (
        <DailyNotice date={date} today={today} attempt={attempt} isOver={!!view.ending} />
      )}
      result={({ view }, attempt) => (
        <DailyEnding date={date} today={today} attempt={attempt} view={view} row={standings?.you} />
      )}
      appendix={
        <>
          <Leagues date={date} onDayRead={setStandings} />
          <ArchiveLink />
        </>
      }
    >
      {(table, attempt) => (
        <DailyRecorder date={date} today={today} table={table} attempt={attempt} />
      )}
    </ContestGame>
  );
}
