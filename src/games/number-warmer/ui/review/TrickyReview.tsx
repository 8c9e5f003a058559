import { type ReactNode, useMemo } from "react";
import { Button } from "#web/controls/Button.tsx";
import { trickyStory } from "../../review/story.ts";
import {
  accuracyOf,
  isOnLikeliest,
  reviewTricky,
  type TrickyStep,
} from "../../review/tricky-review.ts";
import { writeRuns } from "../../review/wording.ts";
import { useText } from "../../text/text.ts";
import { TrickyPath } from "../charts/TrickyPath.tsx";
import { named, otherSeat } from "../room/players.ts";
import { HitChart, usePercent } from "./Chances.tsx";
import { PlayerSummary, SeatMark } from "./Counters.tsx";
import { GuessDiagram } from "./GuessDiagram.tsx";
import { Card, Disclosure } from "./Panels.tsx";
import styles from "./TrickyReview.module.css";
import { type ReviewProps, Walkthrough } from "./Walkthrough.tsx";

export function TrickyReview(props: ReviewProps): ReactNode {
  const { ending, credits, seat } = props;
  const t = useText();
  const percent = usePercent();
  const steps = useMemo(() => reviewTricky(ending.guesses), [ending]);
  const { path } = ending.revealed;
  const players = [seat, otherSeat(seat)];

  function summarise(player: number): string {
    const { guesses: count, onLikeliest, hit } = accuracyOf(steps, player);
    const data = { ...named(credits.names[player], t), count, onLikeliest, chance: percent(hit) };
    return t(count === 0 ? "review.summary.lost.unplayed" : "review.tricky.aim", data);
  }

  return (
    <Walkthrough
      {...props}
      story={trickyStory(steps, seat)}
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
          <Button primary onClick={() => show(1)}>
            {t("review.steps.start")}
          </Button>
          <TrickyPath view={ending} guessers={credits.guessers}>
            {players.map((player) => (
              <span key={player}>
                <SeatMark seat={player} /> <bdi>{named(credits.names[player], t).name}</bdi>
              </span>
            ))}
          </TrickyPath>
          <Disclosure title={t("review.figures")}>
            {players.map((player) => (
              <PlayerSummary key={player} seat={player}>
                {summarise(player)}
              </PlayerSummary>
            ))}
          </Disclosure>
          <Disclosure title={t("review.tricky.whyNot")}>
            <p>{t("review.tricky.unsolved")}</p>
          </Disclosure>
        </>
      )}
    />
  );
}

const MOST_LISTED = 4;

interface TrickyTurnProps {
  readonly step: TrickyStep;
  /** Where the number stood at this guess, and at the next if there was one. */
  readonly from: number;
  readonly to?: number;
}

function TrickyTurn({ step, from, to }: TrickyTurnProps): ReactNode {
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
      <GuessDiagram {...{ guess, previous }} mystery={from} weights={chances} />
      <p className="for-screen-readers">
        {t("review.legend.trickyWords", { before: writeRuns([...chances.keys()]) })}
      </p>
      <Card tone="plain" title={t("review.tricky.hit", { chance: percent(hit) })}>
        {hit === 0 && <p>{t("review.tricky.none", { number: guess.number })}</p>}
        <p>{comparison()}</p>
        <LikeliestNumbers step={step} />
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

const MOST_SHOWN = 7;

/** The numbers that are tallest on the number line, with each one's chance written out. */
function LikeliestNumbers({ step }: { readonly step: TrickyStep }): ReactNode {
  const percent = usePercent();
  const { guess, chances, top } = step;
  const distance = (number: number): number => Math.abs(number - guess.number);
  const shown = [...chances]
    .sort(([a, chanceOfA], [b, chanceOfB]) => chanceOfB - chanceOfA || distance(a) - distance(b))
    .slice(0, MOST_SHOWN)
    .sort(([a], [b]) => a - b);
  return (
    <dl className={styles.likeliest}>
      {shown.map(([number, chance]) => (
        <div key={number} style={{ "--heat": chance / top }}>
          <dt data-guessed={number === guess.number}>{number}</dt>
          <dd>{percent(chance)}</dd>
        </div>
      ))}
    </dl>
  );
}
