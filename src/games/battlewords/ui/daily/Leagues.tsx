import { type ReactNode, useState } from "react";
import { addDays, type Day, mondayOf } from "#engine/dates.ts";
import { Choice } from "#web/controls/Choice.tsx";
import { useDateFormat } from "#web/text/useDateFormat.ts";
import type { Leaderboard as Standings } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { PublicName } from "../contest/PublicName.tsx";
import type { OpenAttempt } from "../contest/useAttempt.ts";
import { Leaderboard } from "../leaderboard/Leaderboard.tsx";
import { SpreadChart } from "../leaderboard/SpreadChart.tsx";
import styles from "./Leagues.module.css";

const KINDS = ["daily", "week"] as const;

interface Props {
  readonly date: Day;
  /** With it, the player can name their row. */
  readonly attempt?: OpenAttempt;
  readonly onDayRead?: (standings: Standings) => void;
}

/** The leaderboards of a date and of its week, each under the player's rank and the spread. */
export function Leagues({ date, attempt, onDayRead }: Props): ReactNode {
  const t = useText();
  const formatDate = useDateFormat("short");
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
            ? t("daily.league.total", { dates: formatDate(monday, addDays(monday, 6)) })
            : formatDate(date)
        }
      />
      <Leaderboard
        league={{ kind, date: kind === "week" ? monday : date }}
        onRead={kind === "daily" ? onDayRead : undefined}
        summary={(standings) => (
          <>
            {standings.you && (
              <p className={styles.rank}>
                {t("daily.league.rank")}{" "}
                <b>{t("record.end.rank", { rank: standings.you.rank, of: standings.players })}</b>
              </p>
            )}
            <SpreadChart standings={standings} />
            {attempt && standings.you && kind === "daily" && (
              <PublicName attempt={attempt} listed={standings.you.name} />
            )}
          </>
        )}
      />
    </div>
  );
}
