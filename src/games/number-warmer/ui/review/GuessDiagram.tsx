import type { ReactNode } from "react";
import { meaningOf } from "../../review/wording.ts";
import type { Guess } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { NumberStrip, positionOf } from "../charts/NumberStrip.tsx";
import styles from "./GuessDiagram.module.css";

interface Props {
  readonly guess: Guess;
  readonly previous?: number;
  /** Where the number really stood. */
  readonly mystery: number;
  readonly weights: ReadonlyMap<number, number>;
  /** For a number that stays still, those that this guess ruled out. */
  readonly dropped?: readonly number[];
  /** Shown after the explanation. */
  readonly children?: ReactNode;
}

/** One guess on the number line, and why its verdict cut the line where it did. */
export function GuessDiagram(props: Props): ReactNode {
  const { guess, previous, mystery, weights, dropped, children } = props;
  const t = useText();
  const { number, seat, verdict } = guess;
  const cut = meaningOf(guess, previous);
  const [nearer, farther] = verdict === "WARMER" ? [number, previous] : [previous, number];
  const onLeft = previous !== undefined && number < previous;
  return (
    <div className={styles.diagram}>
      <NumberStrip {...{ weights, dropped }}>
        {"middle" in cut && (
          <i
            className={styles.cut}
            data-keeps={cut.kind}
            style={{ "--at": positionOf(cut.middle) }}
          />
        )}
        {previous !== undefined && (
          <span className={styles.flag} data-left={!onLeft} style={{ left: positionOf(previous) }}>
            {previous}
          </span>
        )}
        <span
          className={styles.flag}
          data-left={onLeft}
          data-seat={seat}
          style={{ left: positionOf(number) }}
        >
          {number}
        </span>
        <i className={styles.star} style={{ left: positionOf(mystery) }} />
      </NumberStrip>
      <ul className={styles.legend}>
        <li data-key="left">
          {dropped ? t("review.legend.left", { count: weights.size }) : t("review.legend.heat")}
        </li>
        {dropped && (
          <li data-key="dropped">{t("review.legend.dropped", { count: dropped.length })}</li>
        )}
        {previous !== undefined && <li data-key="previous">{t("review.legend.previous")}</li>}
        <li>
          <i className={styles.star} />
          {t("review.legend.mystery", { number: mystery })}
        </li>
      </ul>
      <p>{t(`review.cut.${cut.kind}`, { ...cut, number, previous, nearer, farther })}</p>
      {children}
    </div>
  );
}
