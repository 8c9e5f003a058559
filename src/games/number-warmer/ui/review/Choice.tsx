import type { ReactNode } from "react";
import { givenAway, type PlainStep } from "../../review/plain-review.ts";
import { useText } from "../../text/text.ts";
import { otherSeat } from "../play/players.ts";
import { Card } from "./Card.tsx";
import { Outcomes } from "./Outcomes.tsx";
import { usePercent } from "./usePercent.ts";

interface Props {
  readonly step: PlainStep;
  readonly names: readonly string[];
}

/** Judges a guess by what its maker could know, not by how it turned out. */
export function Choice({ step, names }: Props): ReactNode {
  const t = useText();
  const percent = usePercent();
  const { guess, groups, had, kept, slip } = step;
  const { seat, number } = guess;
  const name = names[seat];
  const played = (
    <Outcomes label={t("review.choice.played")} chance={kept} {...{ number, groups, seat, name }} />
  );

  if (!slip) {
    return (
      <Card tone="sound" title={t("review.choice.sound")}>
        <p>{t(`review.choice.${praiseFor(step)}`, { ...had, number, name })}</p>
        {played}
      </Card>
    );
  }
  const { why, cost, better, betterGroups } = slip;
  return (
    <Card
      tone="slip"
      title={t("review.choice.slip", { cost, of: had.of, chance: percent(givenAway(step)) })}
    >
      <p>{t(`review.choice.${why}`, { number, better, other: names[otherSeat(seat)] })}</p>
      {played}
      <Outcomes
        label={t("review.choice.better")}
        number={better}
        groups={betterGroups}
        chance={had}
        {...{ seat, name }}
      />
    </Card>
  );
}

function praiseFor({ before, guess }: PlainStep): "certain" | "soundWhy" | "harmless" {
  if (before.length === 1) return "certain";
  return before.includes(guess.number) ? "soundWhy" : "harmless";
}
