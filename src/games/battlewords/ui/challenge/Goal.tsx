import type { ReactNode } from "react";
import type { Challenge } from "../../contests/responses.ts";
import { stopwatch } from "../../stopwatch.ts";
import styles from "./Goal.module.css";
import { useChallengeText } from "./text.ts";

interface Props {
  readonly challenge: Pick<Challenge, "id" | "target">;
  /** A few words on how the game in hand stands. */
  readonly tag?: string;
  /** At its end. */
  readonly children?: ReactNode;
}

/** A challenge's pennant: which one it is, and what there is to beat. */
export function Goal({ challenge, tag, children }: Props): ReactNode {
  const t = useChallengeText();
  const { id, target } = challenge;
  return (
    <div className={styles.goal}>
      <div>
        <p className={styles.name}>
          <b>{t("mode")}</b> <span>{t("id", { id })}</span> {tag && <em>{tag}</em>}
        </p>
        {target ? (
          <p>
            <strong>
              {t("goal.beat", { count: target.score, time: stopwatch(target.millis) })}
            </strong>{" "}
            <small>{t("goal.unvouched")}</small>
          </p>
        ) : (
          <p>
            <strong>{t("goal.none")}</strong>
          </p>
        )}
      </div>
      {children}
    </div>
  );
}
