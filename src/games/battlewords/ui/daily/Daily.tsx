import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { FIRST_DAY, parseDay } from "../../contests/calendar.ts";
import { useText } from "../../text/text.ts";
import { ThemedPage } from "../page/ThemedPage.tsx";
import { ARCHIVE, DAILY } from "./addresses.ts";
import { Archive } from "./archive/Archive.tsx";
import { Closed } from "./Closed.tsx";
import { DailyGame } from "./DailyGame.tsx";
import { useRecord } from "./useRecord.ts";
import { useToday } from "./useToday.ts";

export function Daily(): ReactNode {
  const t = useText();
  return (
    <ThemedPage title={t("daily.name")}>
      <Switch>
        <Route path={ARCHIVE}>
          <Archive />
        </Route>
        <Route path={`${DAILY}/:date?`}>{({ date }) => <Puzzle asked={date} />}</Route>
        <Route>
          <Closed why="bad-date" />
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
  const isBegun = useRecord(date ?? today) !== undefined;
  if (today < FIRST_DAY) return <Closed why="wrong-clock" />;
  if (!date) return <Closed why="bad-date" />;
  if (date < FIRST_DAY) return <Closed why="too-early" />;
  if (date > today && !isBegun) return <Closed why="not-yet" date={date} />;
  return <DailyGame key={date} date={date} today={today} />;
}
