import { type ReactNode, useMemo } from "react";
import { Button } from "#web/controls/Button.tsx";
import { accuracyOf, reviewTricky, type TrickyStep } from "../../review/tricky-review.ts";
import { useText } from "../../text/text.ts";
import { otherSeat } from "../play/players.ts";
import { Fold } from "./Fold.tsx";
import { HitChart } from "./HitChart.tsx";
import { Summary } from "./Summary.tsx";
import { TrickyPath } from "./TrickyPath.tsx";
import { TrickyTurn } from "./TrickyTurn.tsx";
import { usePercent } from "./usePercent.ts";
import { type GameProps, Walkthrough } from "./Walkthrough.tsx";

export function TrickyReview({ ending, credits, seat, onClose, children }: GameProps): ReactNode {
  const t = useText();
  const percent = usePercent();
  const steps = useMemo(() => reviewTricky(ending.guesses), [ending]);
  const { path } = ending.revealed;

  function inOneLine(player: number): string {
    const { guesses: count, onLikeliest, hit } = accuracyOf(steps, player);
    const data = { name: credits.names[player], count, onLikeliest, chance: percent(hit) };
    return t(count === 0 ? "review.summary.lost.unplayed" : "review.tricky.aim", data);
  }

  return (
    <Walkthrough
      {...{ ending, credits, onClose }}
      chart={<HitChart steps={steps} />}
      turn={(index) => (
        <TrickyTurn
          step={steps[index] as TrickyStep}
          from={path[index] as number}
          to={path[index + 1]}
        />
      )}
      overview={(show) => (
        <>
          <TrickyPath view={ending} />
          {[seat, otherSeat(seat)].map((player) => (
            <Summary key={player} seat={player}>
              {inOneLine(player)}
            </Summary>
          ))}
          <Button primary onClick={() => show(1)}>
            {t("review.steps.start")}
          </Button>
          <Fold title={t("review.tricky.whyNot")}>
            <p>{t("review.tricky.unsolved")}</p>
          </Fold>
          {children}
        </>
      )}
    />
  );
}
