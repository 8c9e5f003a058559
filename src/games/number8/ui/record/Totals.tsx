import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import type { Statistics } from "./statistics.ts";
import styles from "./Totals.module.css";

/** The headline figures, as stickers. */
export function Totals({ statistics }: { readonly statistics: Statistics }): ReactNode {
  const t = useText();
  const { finished, alone, rounds } = statistics;
  const share = (count: number): string =>
    t("record.totals.share", { percent: Math.round((100 * count) / Math.max(1, rounds.played)) });
  const stickers = [
    [finished.length, t("record.totals.games", { count: finished.length })],
    [alone.wins, t("record.totals.wins", { count: alone.wins })],
    [rounds.played, t("record.totals.rounds", { count: rounds.played })],
    [share(rounds.laidDown), t("record.totals.laidDown")],
    [share(rounds.wentOut), t("record.totals.wentOut")],
  ];
  return (
    <ul aria-label={t("record.totals.title")} className={styles.totals}>
      {stickers.map(([figure, label]) => (
        <li key={label}>
          <b>{figure}</b> {label}
        </li>
      ))}
    </ul>
  );
}
