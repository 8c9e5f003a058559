import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import type { Score } from "../../today/score.ts";
import { GoalChip } from "../game/GoalChip.tsx";
import styles from "./ParChip.module.css";
import { ParFlag, ScoreRow, Scores, shortScore } from "./Scores.tsx";

interface Props {
  readonly par?: Score;
  /** The score that stands, if this round is practice. */
  readonly firstTry?: Score;
}

/** The score to beat, in the table's top bar. It opens the rules of today's deal. */
export function ParChip({ par, firstTry }: Props): ReactNode {
  const t = useText();
  return (
    <GoalChip
      className={styles.par}
      face={
        <>
          <ParFlag />
          <span>
            <small>{t("today.par")}</small> <b>{par ? shortScore(t, par) : "…"}</b>
          </span>
        </>
      }
      title={t("box.daily")}
    >
      <p>{t("today.about.same")}</p>
      <Scores>
        <ScoreRow picture={<ParFlag />} name={t("today.par")} score={par} />
      </Scores>
      <p>{t("today.about.par")}</p>
      {firstTry && <p>{t("today.firstStands", { score: shortScore(t, firstTry) })}</p>}
    </GoalChip>
  );
}
