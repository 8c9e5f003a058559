import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Millis } from "#engine/game.ts";
import { Icon } from "#web/controls/Icon.tsx";
import { type Language, useLanguage } from "#web/text/language.ts";
import { addDays, type Day } from "../../contests/calendar.ts";
import { useText } from "../../text/text.ts";
import type { OpenAttempt } from "../contest/useAttempt.ts";
import { addressOf, DAILY } from "./addresses.ts";
import styles from "./DailyNotice.module.css";
import { isOnItsDay } from "./streak.ts";
import { useRecord } from "./useRecord.ts";
import { useUnrankedNote } from "./useUnrankedNote.ts";

const HOUR: Millis = 3_600_000;

/** Less than the hour of a clock set by hand in the wrong zone, and more than any drift. */
const FAR_OUT: Millis = 0.75 * HOUR;

interface Props {
  readonly date: Day;
  readonly today: Day;
  readonly attempt: OpenAttempt;
  readonly isOver: boolean;
}

/** What, if anything, sets this game apart from an ordinary day's. */
export function DailyNotice({ date, today, attempt, isOver }: Props): ReactNode {
  const t = useText();
  const language = useLanguage();
  const record = useRecord(date);
  const yesterday = useRecord(addDays(today, -1));
  const todays = useRecord(today);
  const { skew } = attempt;
  const why = useUnrankedNote(attempt);
  const unranked = why && <Note>{why}</Note>;

  if (Math.abs(skew) > FAR_OUT) {
    const gap = writeGap(Math.abs(skew), language);
    const clock = t(skew > 0 ? "daily.notice.ahead" : "daily.notice.behind", { gap });
    return (
      <>
        <Note>{clock}</Note>
        {unranked}
      </>
    );
  }
  if (unranked) return unranked;
  if (record ? !isOnItsDay(record) : date < today) return <Note>{t("daily.notice.late")}</Note>;
  if (isOver && date < today && !todays) return <Lead href={DAILY}>{t("daily.notice.over")}</Lead>;
  const isOwed = yesterday && !yesterday.result && isOnItsDay(yesterday);
  // Not while a game is under way, whose clock would run on.
  if (isOwed && date === today && (isOver || !record))
    return <Lead href={addressOf(yesterday.date)}>{t("daily.notice.unfinished")}</Lead>;
  return null;
}

function Note({ children }: { readonly children: string }): ReactNode {
  return <p className={styles.notice}>{children}</p>;
}

function Lead({ href, children }: { readonly href: string; readonly children: string }): ReactNode {
  return (
    <Link href={href} className={styles.lead}>
      {children}
      <Icon name="next" />
    </Link>
  );
}

function writeGap(gap: Millis, language: Language): string {
  const hours = Math.round(gap / HOUR);
  const [amount, unit] = hours < 48 ? [hours, "hour"] : [Math.round(hours / 24), "day"];
  return amount.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}
