import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import buttons from "#web/controls/Button.module.css";
import { Icon } from "#web/controls/Icon.tsx";
import { FIRST_DAY } from "../../../contests/calendar.ts";
import { useText } from "../../../text/text.ts";
import { PageHeader } from "../../page/PageHeader.tsx";
import { DAILY } from "../addresses.ts";
import { Closed } from "../Closed.tsx";
import { Leagues } from "../Leagues.tsx";
import { StreakFigures } from "../StreakFigures.tsx";
import { useToday } from "../useToday.ts";
import styles from "./Archive.module.css";
import { Calendar } from "./Calendar.tsx";
import { ChosenDay } from "./ChosenDay.tsx";

/** Every date so far, with what the player scored, and the leaderboards of the one chosen. */
export function Archive(): ReactNode {
  const t = useText();
  const today = useToday();
  const [date, setDate] = useState(today);
  if (today < FIRST_DAY) return <Closed why="wrong-clock" />;
  return (
    <div className={styles.archive}>
      <PageHeader
        title={t("daily.archive.title")}
        link={
          <Link
            href={DAILY}
            aria-label={t("daily.archive.back")}
            title={t("daily.archive.back")}
            className={buttons.icon}
          >
            <Icon name="back" />
          </Link>
        }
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
