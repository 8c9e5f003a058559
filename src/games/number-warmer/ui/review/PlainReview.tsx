import { type ReactNode, useMemo } from "react";
import { Button } from "#web/controls/Button.tsx";
import { biggestSlip, type PlainStep, reviewPlain } from "../../review/plain-review.ts";
import { useText } from "../../text/text.ts";
import { Accounts } from "./Accounts.tsx";
import { ChanceChart } from "./ChanceChart.tsx";
import { Fold } from "./Fold.tsx";
import { Pairs } from "./Pairs.tsx";
import { PlainTurn } from "./PlainTurn.tsx";
import { type GameProps, Walkthrough } from "./Walkthrough.tsx";

export function PlainReview({ ending, credits, seat, onClose, children }: GameProps): ReactNode {
  const t = useText();
  const steps = useMemo(() => reviewPlain(ending.guesses), [ending]);
  const { seat: winner, number: mystery } = (steps.at(-1) as PlainStep).guess;
  const biggest = biggestSlip(steps);
  const { names, guessers } = credits;

  function turn(index: number): ReactNode {
    const step = steps[index] as PlainStep;
    const players = names.with(step.guess.seat, guessers[index] as string);
    return <PlainTurn {...{ step, mystery }} names={players} />;
  }

  return (
    <Walkthrough
      {...{ ending, credits, onClose }}
      slips={steps.map(({ slip }) => slip !== undefined)}
      chart={<ChanceChart {...{ steps, names, seat }} />}
      turn={turn}
      overview={(show) => (
        <>
          <Accounts {...{ steps, names, winner }} />
          <Button primary onClick={() => show(1)}>
            {t("review.steps.start")}
          </Button>
          {biggest !== undefined && (
            <Button onClick={() => show(biggest + 1)}>{t("review.steps.biggest")}</Button>
          )}
          <Fold title={t("review.secret.title")}>
            <p>{t("review.secret.pairs")}</p>
            <Pairs count={7} next={seat} />
            <p>{t("review.secret.example")}</p>
            <p>{t("review.secret.advice")}</p>
            <p>{t("review.secret.exact")}</p>
          </Fold>
          {children}
        </>
      )}
    />
  );
}
