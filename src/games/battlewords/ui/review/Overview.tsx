import { type ReactNode, useId } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import type { Review } from "../../review/facts.ts";
import { gapOf, type Highlight, headlineOf, tipFor, tookHints } from "../../review/story.ts";
import type { Variant } from "../../rules/variant.ts";
import styles from "./Overview.module.css";
import { ROBOT } from "./ParLine.tsx";
import { useReviewText } from "./text/text.ts";
import { Word } from "./Word.tsx";

interface Props {
  readonly review: Review;
  readonly variant: Variant;
  readonly highlights: readonly Highlight[];
  readonly onPick: (page: number) => void;
}

export function Overview({ review, variant, highlights, onPick }: Props): ReactNode {
  const t = useReviewText();
  const { score, par, words } = review;
  const missed = words.filter(({ outcome }) => outcome === "missed").length;
  const tip = tipFor(review, variant);
  const headline = t(`headline.${headlineOf(review)}`, {
    score,
    par: par.score,
    gap: Math.abs(score - par.score),
    found: words.length - missed,
  });
  return (
    <div className={styles.overview}>
      <div>
        <div className={styles.headline}>
          <Icon path={ROBOT} size="2.7em" strokeWidth={1.7} />
          <p>{headline}</p>
        </div>
        <Scores review={review} />
        {tip && (
          <p className={styles.tip}>
            <b>{t("tip.label")}</b> {t(`tip.${tip}`)}
          </p>
        )}
      </div>
      <div>
        {highlights.length > 0 && <Highlights highlights={highlights} onPick={onPick} />}
        <WordTable review={review} />
        <p className={styles.about}>
          {t("about.robot")} {tookHints(review) && t("about.hints")}
        </p>
      </div>
    </div>
  );
}

/** The score beside par, and the gap between them as skill and luck. */
function Scores({ review }: Pick<Props, "review">): ReactNode {
  const t = useReviewText();
  const { score, par } = review;
  const gap = gapOf(review);
  const terms = {
    par: par.score,
    score,
    missed: term(gap.missed),
    skill: term(gap.skill),
    luck: term(gap.luck),
  };
  const most = Math.max(score, par.score, 1);
  // Skill and luck are measured on the words that were found.
  const isExplained = score > 0;
  return (
    <div className={styles.scores}>
      <dl className={styles.race}>
        <dt>{t("scores.you")}</dt>
        <dd style={{ "--share": score / most }}>{score}</dd>
        <dt>{t("scores.par")}</dt>
        <dd className={styles.par} style={{ "--share": par.score / most }}>
          {par.score}
        </dd>
      </dl>
      {isExplained && (
        <>
          <dl className={styles.causes}>
            {(["skill", "luck"] as const).map((cause) => (
              <div key={cause}>
                <dt>
                  {t(`${cause}.label`)} <b data-trend={trendOf(gap[cause])}>{signed(gap[cause])}</b>
                </dt>
                <dd>{t(`${cause}.${trendOf(gap[cause])}`)}</dd>
              </div>
            ))}
          </dl>
          <p className={styles.sum}>
            {t(gap.missed === 0 ? "scores.sum" : "scores.sumWithMissed", terms)}
          </p>
        </>
      )}
    </div>
  );
}

function trendOf(points: number): "up" | "down" | "level" {
  if (points === 0) return "level";
  return points > 0 ? "up" : "down";
}

function signed(points: number): string {
  return points === 0 ? "0" : term(points).replace(/\s/, "");
}

/** A number as it is added in a sum: "+ 2" or "− 3". */
function term(points: number): string {
  return `${points < 0 ? "−" : "+"}\u00a0${Math.abs(points)}`;
}

function Highlights({ highlights, onPick }: Pick<Props, "highlights" | "onPick">): ReactNode {
  const t = useReviewText();
  const titleId = useId();
  return (
    <div>
      <h3 id={titleId}>{t("highlight.title")}</h3>
      <ul aria-labelledby={titleId} className={styles.highlights}>
        {highlights.map(({ kind, turn, word }) => (
          <li key={kind}>
            <button type="button" data-kind={kind} onClick={() => onPick(turn + 1)}>
              <span>
                {t(`highlight.${kind}`)} <Word text={word} />
              </span>
              <Icon name="next" size="1em" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function WordTable({ review }: Pick<Props, "review">): ReactNode {
  const t = useReviewText();
  return (
    <table className={styles.words}>
      <thead>
        <tr>
          <th scope="col">{t("words.title")}</th>
          <th scope="col">{t("scores.you")}</th>
          <th scope="col">{t("scores.robot")}</th>
        </tr>
      </thead>
      <tbody>
        {review.words.map(({ word, outcome, points, par }) => (
          <tr key={word.text}>
            <th scope="row">
              <Word text={word.text} /> <small>{t(`words.${outcome}`)}</small>
            </th>
            <td>{points > par ? <strong>{points}</strong> : points}</td>
            <td>{par > points ? <strong>{par}</strong> : par}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
