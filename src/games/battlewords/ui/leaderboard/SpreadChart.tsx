import clsx from "clsx";
import type { ReactNode } from "react";
import { useLanguage } from "#web/text/language.ts";
import type { Leaderboard } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { barsOf, percentBelow } from "./bars.ts";
import styles from "./SpreadChart.module.css";

/** How many players have each score, with a flag on the player's own. One score is no spread. */
export function SpreadChart({ board }: { readonly board: Leaderboard }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { spread, you } = board;
  if (board.players < 2) return null;

  const bars = barsOf(spread);
  const tallest = Math.max(...bars.map(({ players }) => players));
  const summary = t("leaderboard.spread.summary", {
    lowest: spread.at(0)?.score,
    highest: spread.at(-1)?.score,
    commonest: spread.reduce((most, each) => (each.players > most.players ? each : most)).score,
  });
  const percent = you ? percentBelow(spread, you.score) : 0;
  const share = (percent / 100).toLocaleString(language, { style: "percent" });

  return (
    <figure className={styles.spread}>
      <div role="img" aria-label={summary} className={styles.bars}>
        {bars.map(({ from, to, players }, index) => {
          const isOwn = you && you.score >= from && you.score <= to;
          return (
            <div
              key={from}
              className={clsx(isOwn && styles.own, players === 0 && styles.empty)}
              style={{ "--height": players / tallest, "--along": index / (bars.length - 1) }}
            >
              {isOwn && <b>{t("leaderboard.spread.yours", { score: you.score })}</b>}
            </div>
          );
        })}
      </div>
      <div aria-hidden="true" className={styles.axis}>
        <span>{bars.at(0)?.from}</span>
        <span>{t("leaderboard.spread.title")}</span>
        <span>{bars.at(-1)?.to}</span>
      </div>
      {percent > 0 && (
        <figcaption>
          {percent === 100
            ? t("leaderboard.spread.first")
            : t("leaderboard.spread.ahead", { share })}
        </figcaption>
      )}
    </figure>
  );
}
