import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { DayIcon } from "#web/controls/DayIcon.tsx";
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
      <DayIcon date={today} isDone={isDone} />
      <span>{t("daily.name")}</span>
    </Link>
  );
}
