import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import {
  against,
  type Chance,
  givenAway,
  luckOf,
  type PlainStep,
  share,
  type VerdictGroup,
} from "../../review/plain-review.ts";
import { writeRuns } from "../../review/wording.ts";
import { useText } from "../../text/text.ts";
import { equalWeights } from "../charts/NumberStrip.tsx";
import { named, otherSeat } from "../room/players.ts";
import { ChanceTable, usePercent } from "./Chances.tsx";
import { Pairs } from "./Counters.tsx";
import { GuessDiagram } from "./GuessDiagram.tsx";
import { Card } from "./Panels.tsx";
import styles from "./PlainTurn.module.css";

/** As many as fit in one row on a phone. */
const MOST_TILES = 12;

interface Props {
  readonly step: PlainStep;
  readonly names: readonly string[];
}

export function PlainTurn({ step, names, mystery }: Props & { mystery: number }): ReactNode {
  const t = useText();
  const { guess, previous, before, after } = step;
  const dropped = before.filter((number) => !after.includes(number));
  return (
    <>
      <GuessDiagram {...{ guess, previous, mystery, dropped }} weights={equalWeights(after)}>
        {before.length <= MOST_TILES && <RemainingNumbers {...step} />}
      </GuessDiagram>
      <p className="for-screen-readers">
        {t("review.legend.plainWords", { before: writeRuns(before), after: writeRuns(after) })}
      </p>
      <Judgement {...{ step, names }} />
      <TurnChances {...{ step, names }} />
    </>
  );
}

/** The last few numbers, which are hard to see on the number line, written out and crossed off. */
function RemainingNumbers({ before, after }: PlainStep): ReactNode {
  return (
    <p aria-hidden="true" className={styles.tiles}>
      {before.map((number) => (
        <span key={number} data-left={after.includes(number)}>
          {number}
        </span>
      ))}
    </p>
  );
}

/** Judges a guess by what its maker could know, not by how it turned out. */
function Judgement({ step, names }: Props): ReactNode {
  const t = useText();
  const percent = usePercent();
  const { guess, groups, had, kept, slip } = step;
  const { seat, number } = guess;
  const name = names[seat];
  const played = (
    <PossibleVerdicts
      label={t("review.choice.played")}
      chance={kept}
      {...{ number, groups, seat, name }}
    />
  );

  if (!slip) {
    return (
      <Card tone="sound" title={t("review.choice.sound")}>
        <p>{t(`review.choice.${praiseFor(step)}`, { ...had, number, ...named(name, t) })}</p>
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
      <p>{t(`review.choice.${why}`, { number, better, ...named(names[otherSeat(seat)], t) })}</p>
      {played}
      <PossibleVerdicts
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

interface PossibleVerdictsProps {
  readonly label: string;
  readonly number: number;
  readonly groups: readonly VerdictGroup[];
  readonly chance: Chance;
  /** Who makes the guess. */
  readonly seat: Seat;
  readonly name?: string;
}

/** Every verdict that a guess could get, with counters that add up to its chance. */
function PossibleVerdicts({
  label,
  number,
  groups,
  chance,
  seat,
  name,
}: PossibleVerdictsProps): ReactNode {
  const t = useText();
  return (
    <div className={styles.verdicts} style={{ "--of": chance.of }}>
      <p>
        <small>{label}</small> <b>{number}</b>
      </p>
      <ul>
        {groups.map(({ verdict, numbers: { length: count }, wins }) => (
          <li key={verdict} data-odd={verdict !== "CORRECT" && count % 2 === 1}>
            <Pairs count={count} next={verdict === "CORRECT" ? seat : otherSeat(seat)} />
            <small aria-hidden="true">{t(`review.groups.${verdict}`, { count })}</small>
            <span className="for-screen-readers">
              {t("review.choice.group", {
                verdict: t(`verdict.${verdict}`),
                count,
                wins,
                ...named(name, t),
              })}
            </span>
          </li>
        ))}
      </ul>
      <b>{t("review.fraction", { ...chance })}</b>
    </div>
  );
}

const MOMENTS = ["had", "kept", "left"] as const;

/** Less luck than this is called neither good nor bad. */
const SLIGHT = 0.02;

/** Both players' chances through one turn: the choice moves them first, and then luck does. */
function TurnChances({ step, names }: Props): ReactNode {
  const t = useText();
  const percent = usePercent();
  const mover = step.guess.seat;
  const luck = luckOf(step);
  return (
    <>
      <ChanceTable
        first={mover}
        names={names}
        columns={MOMENTS}
        heading={(moment) => t(`review.odds.${moment}`)}
        cell={(seat, moment) => {
          const chance = seat === mover ? step[moment] : against(step[moment]);
          return (
            <>
              <small>{t("review.fraction", { ...chance })}</small> <b>{percent(share(chance))}</b>
            </>
          );
        }}
      />
      <p>
        {t(`review.odds.${fortune(luck)}`, {
          ...named(names[mover], t),
          chance: percent(Math.abs(luck)),
        })}
      </p>
    </>
  );
}

function fortune(luck: number): "none" | "slight" | "good" | "bad" {
  if (luck === 0) return "none";
  if (Math.abs(luck) < SLIGHT) return "slight";
  return luck > 0 ? "good" : "bad";
}
