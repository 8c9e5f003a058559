import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useToday } from "#web/state/local-time.ts";
import { useText } from "../../text/text.ts";
import { DAILY } from "../contest/address.ts";
import styles from "./DailyLink.module.css";
import { useDailyRecord } from "./records.ts";

/** Its calendar icon shows today's date until the puzzle is done, and then a tick. */
export function DailyLink(): ReactNode {
  const t = useText();
  const today = useToday();
  const isDone = useDailyRecord(today)?.result !== undefined;
  return (
    <Link
      href={DAILY}
      aria-label={t("daily.name")}
      title={t(isDone ? "daily.done" : "daily.waiting")}
      className={clsx(styles.link, isDone && styles.done)}
    >
      <i aria-hidden="true" data-day={isDone ? undefined : Number(today.slice(-2))}>
        <svg aria-hidden="true" viewBox="0 0 24 24">
          <rect x="2.5" y="4" width="19" height="18" rx="3.5" />
          <path d="M7.5 2v3.5M16.5 2v3.5" />
          {isDone && <path className={styles.tick} d="m7.5 13.5 3.2 3.2 5.8-6.5" />}
        </svg>
      </i>
      <span>{t("daily.name")}</span>
    </Link>
  );
}
