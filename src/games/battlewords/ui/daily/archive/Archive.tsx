import { type ReactNode, useState } from "react";
import type { Day } from "#engine/dates.ts";
import { IconLink, LinkButton } from "#web/controls/LinkButton.tsx";
import { useToday } from "#web/state/local-time.ts";
import { useDateFormat } from "#web/text/useDateFormat.ts";
import { dailyStatus, FIRST_DAY } from "../../../contests/calendar.ts";
import { useText } from "../../../text/text.ts";
import { DAILY, dailyRoute } from "../../contest/address.ts";
import { Leagues } from "../../lazy.ts";
import { PageHeader } from "../../page/PageHeader.tsx";
import { NoPuzzle } from "../NoPuzzle.tsx";
import { useDailyRecord } from "../records.ts";
import { StreakFigures } from "../StreakFigures.tsx";
import styles from "./Archive.module.css";
import { Calendar, statusOf } from "./Calendar.tsx";

/** Every date so far, with what the player scored, and the leaderboards of the one chosen. */
export function Archive(): ReactNode {
  const t = useText();
  const today = useToday();
  const [date, setDate] = useState(today);
  if (today < FIRST_DAY) return <NoPuzzle why="wrong-clock" />;
  return (
    <div className={styles.archive}>
      <PageHeader
        title={t("daily.archive.title")}
        link={<IconLink href={DAILY} icon="back" label={t("daily.archive.back")} />}
      />
      <div className={styles.card}>
        <Calendar today={today} chosen={date} onChoose={setDate} />
        <ChosenDay date={date} today={today} />
        <StreakFigures />
      </div>
      <div className={styles.card}>
        <Leagues date={date} />
      </div>
    </div>
  );
}

/** The player's result on a date, and a link to its puzzle. */
function ChosenDay({ date, today }: { readonly date: Day; readonly today: Day }): ReactNode {
  const t = useText();
  const formatDate = useDateFormat("full");
  const record = useDailyRecord(date);
  const fresh = dailyStatus(date, Date.now()) === "archived" ? "unranked" : "play";
  const action = record ? (record.result ? "over" : "begun") : fresh;
  return (
    <div className={styles.day}>
      <hgroup>
        <h2>{formatDate(date)}</h2>
        <p>
          {t(`daily.archive.status.${statusOf(date, today, record)}`, {
            count: record?.result?.score,
          })}
        </p>
      </hgroup>
      <LinkButton href={dailyRoute(date)} primary>
        {t(`daily.archive.open.${action}`)}
      </LinkButton>
    </div>
  );
}
