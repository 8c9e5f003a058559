import { type ReactNode, useMemo } from "react";
import type { Seat } from "#engine/game.ts";
import { Button } from "#web/controls/Button.tsx";
import {
  biggestSlip,
  breakdownOf,
  inPoints,
  type PlainStep,
  reviewPlain,
} from "../../review/plain-review.ts";
import { plainStory } from "../../review/story.ts";
import { useText } from "../../text/text.ts";
import { named, otherSeat } from "../room/players.ts";
import { ChanceChart, ChanceTable } from "./Chances.tsx";
import { Pairs, PlayerSummary } from "./Counters.tsx";
import { Disclosure } from "./Panels.tsx";
import { PlainTurn } from "./PlainTurn.tsx";
import { type ReviewProps, Walkthrough } from "./Walkthrough.tsx";

export function PlainReview(props: ReviewProps): ReactNode {
  const { ending, credits, seat } = props;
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
      {...props}
      story={plainStory(steps, seat)}
      slips={steps.map(({ slip }) => slip !== undefined)}
      chart={<ChanceChart {...{ steps, names, seat }} />}
      turn={turn}
      overview={(show) => (
        <>
          <Button primary onClick={() => show(1)}>
            {t("review.steps.start")}
          </Button>
          {biggest !== undefined && (
            <Button onClick={() => show(biggest + 1)}>{t("review.steps.biggest")}</Button>
          )}
          <Disclosure title={t("review.figures")}>
            <GameBreakdown {...{ steps, names, winner }} />
          </Disclosure>
          <Disclosure title={t("review.secret.title")}>
            <p>{t("review.secret.pairs")}</p>
            <Pairs count={7} next={seat} />
            <p>{t("review.secret.example")}</p>
            <p>{t("review.secret.advice")}</p>
            <p>{t("review.secret.exact")}</p>
          </Disclosure>
        </>
      )}
    />
  );
}

const COLUMNS = ["start", "given", "received", "luck", "end"] as const;

interface GameBreakdownProps {
  readonly steps: readonly PlainStep[];
  readonly names: readonly string[];
  readonly winner: Seat;
}

/** How each player got from an even chance to the result, with luck apart from slips. */
function GameBreakdown({ steps, names, winner }: GameBreakdownProps): ReactNode {
  const t = useText();

  function summarise(seat: Seat): string {
    const count = breakdownOf(steps, seat).slips;
    const play = count > 0 ? "slips" : "clean";
    const result = seat === winner ? "won" : "lost";
    return t(`review.summary.${result}.${steps.length === 1 ? "unplayed" : play}`, {
      ...named(names[seat], t),
      count,
    });
  }

  function cell(seat: Seat, column: (typeof COLUMNS)[number]): ReactNode {
    const points = inPoints(breakdownOf(steps, seat))[column];
    const chance = t("review.percent", { value: Math.abs(points) });
    if (column === "end") return <b>{chance}</b>;
    if (column === "start" || points === 0) return chance;
    const change = column === "given" ? -points : points;
    return t(change > 0 ? "review.summary.gain" : "review.summary.loss", { chance });
  }

  return (
    <>
      {[winner, otherSeat(winner)].map((seat) => (
        <PlayerSummary key={seat} seat={seat}>
          {summarise(seat)}
        </PlayerSummary>
      ))}
      <ChanceTable
        {...{ names, cell }}
        first={winner}
        columns={COLUMNS}
        heading={(column) => t(`review.summary.${column}`)}
      />
    </>
  );
}
