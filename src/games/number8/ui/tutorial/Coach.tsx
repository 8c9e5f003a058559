import { type ReactNode, useLayoutEffect } from "react";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import type { Intent } from "../table/gestures/intent.ts";
import { useTable } from "../table/table-context.ts";
import styles from "./Coach.module.css";
import type { Line } from "./cue.ts";
import { CAST_OF_LESSON } from "./lesson-kit.ts";
import { OPPONENT } from "./script.ts";
import { useNudge } from "./useNudge.ts";

interface Props {
  readonly line: Line;
  /** How many moves off the script have been turned down. */
  readonly missteps: number;
  /** Only a part drawn inside the table can see a half-made move, so the coach passes it out. */
  readonly onIntent: (intent: Intent) => void;
}

export function Coach({ line, missteps, onIntent }: Props): ReactNode {
  const t = useText();
  const { intent, players } = useTable();
  const nudging = useNudge(missteps);
  useLayoutEffect(() => onIntent(intent), [intent, onIntent]);

  return (
    <div className={styles.coach}>
      <Avatar key={line} character={CAST_OF_LESSON.coach} className={styles.mascot} />
      <div role="status" aria-label={t("tutorial.coach")}>
        {nudging && (
          <p key={missteps} className={styles.nudge}>
            {t("tutorial.nudge")}
          </p>
        )}
        <p className={styles.line}>
          {t(`tutorial.say.${line}`, { opponent: players[OPPONENT]?.name })}
        </p>
      </div>
    </div>
  );
}
