import type { ReactNode } from "react";
import { isOnLikeliest, type TrickyStep } from "../../review/tricky-review.ts";
import { writeRuns } from "../../review/wording.ts";
import { useText } from "../../text/text.ts";
import { Card } from "./Card.tsx";
import { GuessLine } from "./GuessLine.tsx";
import { LikelyPlaces } from "./LikelyPlaces.tsx";
import { usePercent } from "./usePercent.ts";

const MOST_LISTED = 4;

interface Props {
  readonly step: TrickyStep;
  /** Where the number stood at this guess, and at the next if there was one. */
  readonly from: number;
  readonly to?: number;
}

export function TrickyTurn({ step, from, to }: Props): ReactNode {
  const t = useText();
  const percent = usePercent();
  const { guess, previous, chances, hit, likeliest, top } = step;

  function comparison(): string {
    if (isOnLikeliest(step)) return t("review.tricky.best");
    return t(likeliest.length > MOST_LISTED ? "review.tricky.many" : "review.tricky.likeliest", {
      count: likeliest.length,
      numbers: likeliest.map(String),
      number: likeliest[0],
      chance: percent(top),
    });
  }

  return (
    <>
      <GuessLine {...{ guess, previous }} mystery={from} weights={chances} />
      <p className="for-screen-readers">
        {t("review.legend.trickyWords", { before: writeRuns([...chances.keys()]) })}
      </p>
      <Card tone="plain" title={t("review.tricky.hit", { chance: percent(hit) })}>
        {hit === 0 && <p>{t("review.tricky.none", { number: guess.number })}</p>}
        <p>{comparison()}</p>
        <LikelyPlaces step={step} />
      </Card>
      {guess.verdict !== "CORRECT" && (
        <p>
          {t(to === undefined ? "review.tricky.escaped" : "review.tricky.stepped", { from, to })}
        </p>
      )}
      <small>{t("review.tricky.caution")}</small>
    </>
  );
}
