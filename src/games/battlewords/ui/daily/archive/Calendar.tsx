import { type ReactNode, useId, useState } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { useObservable } from "#web/observable.ts";
import { type Day, FIRST_DAY } from "../../../contests/calendar.ts";
import { useText } from "../../../text/text.ts";
import { dailyRecords } from "../records.ts";
import { useDates } from "../useDates.ts";
import styles from "./Calendar.module.css";
import { markOf } from "./mark.ts";
import { leafOf, monthAfter, monthBefore, monthOf } from "./months.ts";

const KEY = ["counted", "extra", "begun"] as const;

interface Props {
  readonly today: Day;
  readonly chosen: Day;
  readonly onChoose: (date: Day) => void;
}

/** A month at a time. Its dates are radio buttons: one stop for Tab, and the arrows move. */
export function Calendar({ today, chosen, onChoose }: Props): ReactNode {
  const t = useText();
  const id = useId();
  const writeMonth = useDates("month");
  const writeWeekday = useDates("weekday");
  const writeDate = useDates("full");
  const records = new Map(useObservable(dailyRecords).map((record) => [record.date, record]));
  const [month, setMonth] = useState(monthOf(chosen));
  const leaf = leafOf(month);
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
          {writeMonth(month)}
        </h2>
        <IconButton
          icon="next"
          label={t("daily.archive.next")}
          aria-disabled={!hasLater}
          onClick={() => hasLater && setMonth(monthAfter(month))}
        />
      </div>
      <div aria-hidden="true" className={styles.weekdays}>
        {leaf.slice(0, 7).map((date) => (
          <span key={date}>{writeWeekday(date)}</span>
        ))}
      </div>
      <div role="radiogroup" aria-labelledby={id} className={styles.dates}>
        {leaf.map((date) => {
          if (monthOf(date) !== month) return <span key={date} />;
          const record = records.get(date);
          const mark = markOf(date, today, record);
          const score = record?.result?.score;
          const status = t(`daily.archive.status.${mark}`, { count: score });
          return (
            <RadioTile
              key={date}
              className={styles[mark]}
              name={id}
              aria-label={t("daily.archive.day", { date: writeDate(date), status })}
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
        {KEY.map((mark) => (
          <span key={mark}>
            <i className={styles[mark]} />
            {t(`daily.archive.key.${mark}`)}
          </span>
        ))}
      </p>
    </div>
  );
}
