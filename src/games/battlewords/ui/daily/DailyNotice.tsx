import type { ReactNode } from "react";
import { Link } from "wouter";
import { addDays, type Day } from "#engine/dates.ts";
import { HOUR } from "#engine/durations.ts";
import type { Millis } from "#engine/game.ts";
import type { Language } from "#engine/language.ts";
import { Icon } from "#web/controls/Icon.tsx";
import { useLanguage } from "#web/text/language.ts";
import type { Attempt } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { DAILY, dailyRoute } from "../contest/address.ts";
import type { OpenAttempt } from "../contest/useAttempt.ts";
import styles from "./DailyNotice.module.css";
import { useDailyRecord } from "./records.ts";
import { isOnItsDay } from "./streak.ts";

/** More than a clock drifts, and less than the hour by which one set in the wrong zone is out. */
const LARGEST_SKEW: Millis = 0.75 * HOUR;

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
  const record = useDailyRecord(date);
  const yesterday = useDailyRecord(addDays(today, -1));
  const todays = useDailyRecord(today);
  const { skew } = attempt;
  const why = useUnrankedNote(attempt);
  const unranked = why && <Notice>{why}</Notice>;

  if (Math.abs(skew) > LARGEST_SKEW) {
    const gap = formatGap(Math.abs(skew), language);
    const clock = t(skew > 0 ? "daily.notice.ahead" : "daily.notice.behind", { gap });
    return (
      <>
        <Notice>{clock}</Notice>
        {unranked}
      </>
    );
  }
  if (unranked) return unranked;
  if (record ? !isOnItsDay(record) : date < today) return <Notice>{t("daily.notice.late")}</Notice>;
  if (isOver && date < today && !todays)
    return <NoticeLink href={DAILY}>{t("daily.notice.over")}</NoticeLink>;
  const isYesterdayUnfinished = yesterday && !yesterday.result && isOnItsDay(yesterday);
  // It is not offered during today's game, whose clock would run on meanwhile.
  if (isYesterdayUnfinished && date === today && (isOver || !record))
    return (
      <NoticeLink href={dailyRoute(yesterday.date)}>{t("daily.notice.unfinished")}</NoticeLink>
    );
  return null;
}

function Notice({ children }: { readonly children: string }): ReactNode {
  return <p className={styles.notice}>{children}</p>;
}

function NoticeLink({
  href,
  children,
}: {
  readonly href: string;
  readonly children: string;
}): ReactNode {
  return (
    <Link href={href} className={styles.link}>
      {children}
      <Icon name="next" />
    </Link>
  );
}

function formatGap(gap: Millis, language: Language): string {
  const hours = Math.round(gap / HOUR);
  const [amount, unit] = hours < 48 ? [hours, "hour"] : [Math.round(hours / 24), "day"];
  return amount.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * Why a daily is unranked, if it is. A player "knows the words" of a daily if they had played it
 * before the server was restored from a dataset.
 */
export function useUnrankedNote({ unranked }: Attempt): string | undefined {
  const t = useText();
  return (
    unranked && t(`daily.notice.${unranked === "knows-the-words" ? "played-before" : unranked}`)
  );
}
