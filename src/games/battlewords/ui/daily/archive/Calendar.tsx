import { type ReactNode, useId, useState } from "react";
import { addDays, type Day, mondayOf } from "#engine/dates.ts";
import { IconButton } from "#web/controls/Button.tsx";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { useObservable } from "#web/state/observable.ts";
import { useDateFormat } from "#web/text/useDateFormat.ts";
import { FIRST_DAY } from "../../../contests/calendar.ts";
import { useText } from "../../../text/text.ts";
import { type DailyRecord, dailyRecords } from "../records.ts";
import { addsToStreak } from "../streak.ts";
import styles from "./Calendar.module.css";

const LEGEND = ["counted", "extra", "begun"] as const;

interface Props {
  readonly today: Day;
  readonly chosen: Day;
  readonly onChoose: (date: Day) => void;
}

/** A month at a time. Its dates are radio buttons: one stop for Tab, and the arrows move. */
export function Calendar({ today, chosen, onChoose }: Props): ReactNode {
  const t = useText();
  const id = useId();
  const formatMonth = useDateFormat("month");
  const formatWeekday = useDateFormat("weekday");
  const formatDate = useDateFormat("full");
  const records = new Map(useObservable(dailyRecords).map((record) => [record.date, record]));
  const [month, setMonth] = useState(monthOf(chosen));
  const grid = gridOf(month);
  const hasEarlier = month > FIRST_DAY;
  const hasLater = monthAfter(month) <= today;

  return (
    <div className={styles.calendar}>
      <div className={styles.months} data-repeats>
        <IconButton
          icon="back"
          label={t("daily.archive.previous")}
          aria-disabled={!hasEarlier}
          onClick={() => hasEarlier && setMonth(monthBefore(month))}
        />
        <h2 id={id} aria-live="polite">
          {formatMonth(month)}
        </h2>
        <IconButton
          icon="next"
          label={t("daily.archive.next")}
          aria-disabled={!hasLater}
          onClick={() => hasLater && setMonth(monthAfter(month))}
        />
      </div>
      <div aria-hidden="true" className={styles.weekdays}>
        {grid.slice(0, 7).map((date) => (
          <span key={date}>{formatWeekday(date)}</span>
        ))}
      </div>
      <div role="radiogroup" aria-labelledby={id} className={styles.dates}>
        {grid.map((date) => {
          if (monthOf(date) !== month) return <span key={date} />;
          const record = records.get(date);
          const status = statusOf(date, today, record);
          const score = record?.result?.score;
          const description = t(`daily.archive.status.${status}`, { count: score });
          return (
            <RadioTile
              key={date}
              className={styles[status]}
              name={id}
              aria-label={t("daily.archive.day", { date: formatDate(date), status: description })}
              aria-current={date === today ? "date" : undefined}
              disabled={date < FIRST_DAY || (date > today && !record)}
              checked={date === chosen}
              onChange={() => onChoose(date)}
            >
              <span>{Number(date.slice(-2))}</span>
              {record && <b>{score ?? "…"}</b>}
            </RadioTile>
          );
        })}
      </div>
      <p aria-hidden="true" className={styles.key}>
        {LEGEND.map((status) => (
          <span key={status}>
            <i className={styles[status]} />
            {t(`daily.archive.key.${status}`)}
          </span>
        ))}
      </p>
    </div>
  );
}

/** What the calendar says of a date. An `extra` game is one that added nothing to a streak. */
type DayStatus = "waiting" | "missed" | "begun" | "counted" | "extra";

export function statusOf(date: Day, today: Day, record: DailyRecord | undefined): DayStatus {
  if (!record) return date < today ? "missed" : "waiting";
  if (!record.result) return "begun";
  return addsToStreak(record) ? "counted" : "extra";
}

/** A month is represented by its first date. */
function monthOf(date: Day): Day {
  return `${date.slice(0, 7)}-01`;
}

function monthBefore(month: Day): Day {
  return monthOf(addDays(month, -1));
}

function monthAfter(month: Day): Day {
  return monthOf(addDays(month, 31));
}

/** Six weeks from the Monday on or before a month's first, which is room for any month. */
function gridOf(month: Day): Day[] {
  return Array.from({ length: 42 }, (_, index) => addDays(mondayOf(month), index));
}
