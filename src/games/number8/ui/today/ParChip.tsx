import { type ReactNode, useState } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import type { Score } from "../../today/score.ts";
import { DonutButton } from "../ThemedButton.tsx";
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
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={styles.chip}
        onClick={() => setIsOpen(true)}
      >
        <span>
          <ParFlag />
          <span>
            <small>{t("today.par")}</small> <b>{par ? shortScore(t, par) : "…"}</b>
          </span>
        </span>
      </button>
      {isOpen && (
        <Dialog
          title={t("box.daily")}
          onDismiss={close}
          actions={<DonutButton onClick={close}>{t("game.resume")}</DonutButton>}
        >
          <p>{t("today.about.same")}</p>
          <Scores>
            <ScoreRow picture={<ParFlag />} name={t("today.par")} score={par} />
          </Scores>
          <p>{t("today.about.par")}</p>
          {firstTry && <p>{t("today.firstStands", { score: shortScore(t, firstTry) })}</p>}
        </Dialog>
      )}
    </>
  );
}
