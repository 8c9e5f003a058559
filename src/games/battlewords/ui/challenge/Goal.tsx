import type { ReactNode } from "react";
import type { Challenge } from "../../contests/responses.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import styles from "./Goal.module.css";

interface Props {
  readonly challenge: Pick<Challenge, "id" | "target">;
  /** Shown after the ID, such as "Unranked". */
  readonly tag?: string;
  /** A button for the banner's far end. */
  readonly children?: ReactNode;
}

/** A challenge's banner: which one it is, and what there is to beat. */
export function Goal({ challenge, tag, children }: Props): ReactNode {
  const t = useText();
  const { id, target } = challenge;
  return (
    <div className={styles.goal}>
      <div>
        <p className={styles.name}>
          <b>{t("challenge.mode")}</b> <span>{t("challenge.id", { id })}</span>{" "}
          {tag && <em>{tag}</em>}
        </p>
        {target ? (
          <p>
            <strong>
              {t("challenge.goal.beat", { count: target.score, time: stopwatch(target.millis) })}
            </strong>{" "}
            <small>{t("challenge.goal.unvouched")}</small>
          </p>
        ) : (
          <p>
            <strong>{t("challenge.goal.none")}</strong>
          </p>
        )}
      </div>
      {children}
    </div>
  );
}
