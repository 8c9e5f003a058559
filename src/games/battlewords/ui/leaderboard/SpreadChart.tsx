import clsx from "clsx";
import type { ReactNode } from "react";
import { useLanguage } from "#web/text/language.ts";
import type { Leaderboard } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import styles from "./SpreadChart.module.css";

type Spread = Leaderboard["spread"];

/** As many as stay distinct on a phone. */
const MOST_BARS = 32;
/** Padding with empty bars keeps the others slim when there are only a few scores. */
const FEWEST_BARS = 16;

/** How many players have each score, with a flag on the player's own. It needs two players. */
export function SpreadChart({ standings }: { readonly standings: Leaderboard }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { spread, you } = standings;
  if (standings.players < 2) return null;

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

interface Bar {
  readonly from: number;
  readonly to: number;
  readonly players: number;
}

/** Bars of equal width that cover every score, with the empty ones among them. */
export function barsOf(spread: Spread): Bar[] {
  const scores = spread.map(({ score }) => score);
  const span = Math.max(...scores) - Math.min(...scores) + 1;
  const width = Math.ceil(span / MOST_BARS);
  const needed = Math.ceil(span / width);
  const length = Math.max(needed, FEWEST_BARS);
  const start = Math.max(0, Math.min(...scores) - Math.floor((length - needed) / 2));
  return Array.from({ length }, (_, index) => {
    const from = start + index * width;
    const to = from + width - 1;
    return { from, to, players: total(spread.filter(({ score }) => score >= from && score <= to)) };
  });
}

/** The percentage of the other players who scored less. It is rounded down, so 100 means all. */
function percentBelow(spread: Spread, own: number): number {
  const below = total(spread.filter(({ score }) => score < own));
  return Math.floor((100 * below) / Math.max(1, total(spread) - 1));
}

function total(spread: Spread): number {
  return spread.reduce((sum, { players }) => sum + players, 0);
}
