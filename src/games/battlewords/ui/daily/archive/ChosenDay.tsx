import type { ReactNode } from "react";
import { type Day, dailyStatus } from "../../../contests/calendar.ts";
import { useText } from "../../../text/text.ts";
import { addressOf } from "../addresses.ts";
import { LinkButton } from "../LinkButton.tsx";
import { useDates } from "../useDates.ts";
import { useRecord } from "../useRecord.ts";
import styles from "./ChosenDay.module.css";
import { markOf } from "./mark.ts";

/** How a date went, and the way to its board. */
export function ChosenDay({ date, today }: { readonly date: Day; readonly today: Day }): ReactNode {
  const t = useText();
  const write = useDates("full");
  const record = useRecord(date);
  const fresh = dailyStatus(date, Date.now()) === "archived" ? "unranked" : "play";
  const action = record ? (record.result ? "over" : "begun") : fresh;
  return (
    <div className={styles.day}>
      <hgroup>
        <h2>{write(date)}</h2>
        <p>
          {t(`daily.archive.status.${markOf(date, today, record)}`, {
            count: record?.result?.score,
          })}
        </p>
      </hgroup>
      <LinkButton href={addressOf(date)} primary>
        {t(`daily.archive.open.${action}`)}
      </LinkButton>
    </div>
  );
}
