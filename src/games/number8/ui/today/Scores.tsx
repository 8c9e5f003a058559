import type { ReactNode } from "react";
import { type Text, useText } from "../../text/text.ts";
import type { Score } from "../../today/score.ts";
import styles from "./Scores.module.css";

/** What a score is judged by: the turns that going out took, or else the points left in hand. */
function measureOf({ finish, turns, points }: Score): number {
  return finish === "went-out" ? turns : points;
}

export function shortScore(t: Text, score: Score): string {
  return t(`today.short.${score.finish}`, { count: measureOf(score) });
}

export function longScore(t: Text, score: Score): string {
  return t(`today.long.${score.finish}`, { count: measureOf(score) });
}

export function Scores({ children }: { readonly children: ReactNode }): ReactNode {
  return <ul className={styles.scores}>{children}</ul>;
}

interface RowProps {
  readonly picture: ReactNode;
  readonly name: string;
  /** Undefined while it is being worked out. */
  readonly score?: Score;
  readonly isAhead?: boolean;
}

export function ScoreRow({ picture, name, score, isAhead = false }: RowProps): ReactNode {
  const t = useText();
  return (
    <li data-ahead={isAhead}>
      {picture}
      <p>
        <b>{name}</b> {score ? longScore(t, score) : t("today.parComing")}
      </p>
    </li>
  );
}

/** A golf flag in its hole. */
export function ParFlag(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 48 48" className={styles.flag}>
      <circle cx="24" cy="24" r="22.5" fill="var(--teal)" />
      <path d="M3.6 33.5Q24 25 44.4 33.5A22.5 22.5 0 0 1 3.6 33.5" fill="var(--green)" />
      <ellipse cx="20" cy="37" rx="6" ry="1.6" fill="var(--ink)" />
      <path d="M20 37V9" />
      <path d="M20 9l17 6.5L20 22z" fill="var(--red)" />
      <circle cx="32" cy="36" r="3" fill="#fff" strokeWidth="1.8" />
    </svg>
  );
}
