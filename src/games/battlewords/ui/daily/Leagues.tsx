import { type ReactNode, useState } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { addDays, type Day, mondayOf } from "../../contests/calendar.ts";
import type { Leaderboard as Board } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { PublicName } from "../contest/PublicName.tsx";
import type { OpenAttempt } from "../contest/useAttempt.ts";
import { Leaderboard } from "../leaderboard/Leaderboard.tsx";
import { SpreadChart } from "../leaderboard/SpreadChart.tsx";
import styles from "./Leagues.module.css";
import { useDates } from "./useDates.ts";

const KINDS = ["daily", "week"] as const;

interface Props {
  readonly date: Day;
  /** With it, the player can name their row. */
  readonly attempt?: OpenAttempt;
  readonly onDayRead?: (board: Board) => void;
}

/** The leaderboards of a date and of its week, each under the player's rank and the spread. */
export function Leagues({ date, attempt, onDayRead }: Props): ReactNode {
  const t = useText();
  const write = useDates("short");
  const [kind, setKind] = useState<(typeof KINDS)[number]>("daily");
  const monday = mondayOf(date);
  return (
    <div className={styles.leagues}>
      <Choice
        label={t("daily.league.label")}
        options={KINDS.map((value) => ({ value, label: t(`daily.league.${value}`) }))}
        value={kind}
        onChange={setKind}
        hint={
          kind === "week"
            ? t("daily.league.total", { dates: write(monday, addDays(monday, 6)) })
            : write(date)
        }
      />
      <Leaderboard
        league={{ kind, date: kind === "week" ? monday : date }}
        onRead={kind === "daily" ? onDayRead : undefined}
        summary={(board) => (
          <>
            {board.you && (
              <p className={styles.rank}>
                {t("daily.league.rank")}{" "}
                <b>{t("record.end.rank", { rank: board.you.rank, of: board.players })}</b>
              </p>
            )}
            <SpreadChart board={board} />
            {attempt && board.you && kind === "daily" && (
              <PublicName attempt={attempt} listed={board.you.name} />
            )}
          </>
        )}
      />
    </div>
  );
}
