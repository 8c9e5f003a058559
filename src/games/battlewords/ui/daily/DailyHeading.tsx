import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Day } from "#engine/dates.ts";
import buttons from "#web/controls/Button.module.css";
import { IconButton } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useDateFormat } from "#web/text/useDateFormat.ts";
import { puzzleNumber } from "../../contests/calendar.ts";
import { useText } from "../../text/text.ts";
import { ARCHIVE } from "../contest/address.ts";
import type { OpenAttempt } from "../contest/useAttempt.ts";
import { Leagues } from "../lazy.ts";
import { ArchiveLink, DailyIcon } from "./controls.tsx";
import styles from "./DailyHeading.module.css";
import { StreakFigures, useStreak } from "./StreakFigures.tsx";

interface Props {
  readonly date: Day;
  readonly attempt: OpenAttempt;
}

/** The middle of the top bar: which puzzle this is, the streak, the archive and the standings. */
export function DailyHeading({ date, attempt }: Props): ReactNode {
  const t = useText();
  const formatDate = useDateFormat("short");
  const { current } = useStreak();
  const [showsStandings, setShowsStandings] = useState(false);
  return (
    <>
      <hgroup className={styles.heading}>
        <h1>{t("daily.name")}</h1>
        <p>
          <span>{t("daily.number", { number: puzzleNumber(date) })}</span>
          <time dateTime={date}>{formatDate(date)}</time>
          {current > 0 && (
            <b role="img" aria-label={t("daily.streak.days", { count: current })}>
              <DailyIcon name="flame" />
              {current}
            </b>
          )}
        </p>
      </hgroup>
      <Link
        href={ARCHIVE}
        aria-label={t("daily.archive.title")}
        title={t("daily.archive.title")}
        className={clsx(buttons.icon, styles.archive)}
      >
        <DailyIcon name="calendar" />
      </Link>
      <IconButton
        icon="podium"
        label={t("daily.standings")}
        aria-haspopup="dialog"
        onClick={() => setShowsStandings(true)}
      />
      {showsStandings && (
        <Dialog
          title={t("daily.standings")}
          className={styles.standings}
          onDismiss={() => setShowsStandings(false)}
          actions={<ArchiveLink />}
        >
          <StreakFigures />
          <Leagues date={date} attempt={attempt} />
        </Dialog>
      )}
    </>
  );
}
