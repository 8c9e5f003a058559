import type { Seat } from "#engine/game.ts";
import { cardsNeeded } from "../../rules/phases.ts";
import { hasLaidDown, hittable } from "../../rules/turn.ts";
import { rulesUnder } from "../../rules/twists.ts";
import { phaseOf, type View } from "../../rules/view.ts";
import { rivalsOf } from "../memory.ts";
import { type Forecast, forecast, HORIZON, type Runner } from "./forecast.ts";
import { stakesOf } from "./stakes.ts";
import { chanceToDraw, hitsOn, laysToWin, type TableEstimate } from "./table-estimate.ts";

/** A turn offers two cards, but the discard is seldom of use, so it counts as this many draws. */
const DRAWS_A_TURN = 1.5;
/** The chance that a card will hit on groups that are not on the table yet. */
const HITS_LATER = 0.25;
/** The least that the bot's own turn is worth, in phases. It keeps costs finite in a lost round. */
const LEAST_TURN = 0.03;

/**
 * The rest of the round as a race: each seat collects its phase and then sheds its cards, until the
 * first is out. The race is worth what it adds to the bot's chance of winning the game, so a rival
 * counts for more the nearer they are to winning, and one who is down can be an ally against those
 * who are not. Every answer is in the bot's own turns.
 */
export class Race {
  /** In the order of play, with the bot last. */
  readonly #runners: ReadonlyMap<Seat, Runner>;
  readonly #forecasts: readonly Forecast[];
  readonly #worth: number;
  readonly #ownTurn: number;
  readonly #ownSeat: Seat;

  constructor(view: View, estimate: TableEstimate) {
    const seats = [...rivalsOf(view), view.turn.seat];
    this.#runners = new Map(seats.map((seat) => [seat, runnerAt(view, seat, estimate)]));
    this.#forecasts = [...this.#runners.values()].map(forecast);
    this.#worth = worthOf(this.#forecasts);
    this.#ownSeat = view.turn.seat;
    const delayed = this.#gainIf(view.turn.seat, losing(1));
    this.#ownTurn = Math.max(-delayed, LEAST_TURN * stakesOf(view, view.turn.seat).forLaying);
  }

  /** What the bot gains if a rival loses some turns. */
  gainOfDelaying(seat: Seat, turns = 1): number {
    return this.#gainIf(seat, losing(turns)) / this.#ownTurn;
  }

  /** What it costs to hand a rival a card that they can use. It is negative if that helps. */
  costOfFeeding(seat: Seat): number {
    return -this.#gainIf(seat, (runner) => ({ ...runner, isFed: true })) / this.#ownTurn;
  }

  /** What the bot gains if it has one card fewer to shed after laying down. */
  gainOfShedding(): number {
    const fewer = (runner: Runner): Runner => ({ ...runner, spare: runner.spare - 1 });
    return this.#gainIf(this.#ownSeat, fewer) / this.#ownTurn;
  }

  #gainIf(seat: Seat, change: (runner: Runner) => Runner): number {
    const runner = this.#runners.get(seat);
    if (!runner) return 0;
    const place = [...this.#runners.keys()].indexOf(seat);
    return worthOf(this.#forecasts.with(place, forecast(change(runner)))) - this.#worth;
  }
}

function losing(turns: number): (runner: Runner) => Runner {
  return (runner) => ({ ...runner, turnsLost: runner.turnsLost + turns });
}

/** What a seat does in a turn counts only if nobody else has gone out before it. */
function worthOf(forecasts: readonly Forecast[]): number {
  const stillIn = forecasts.map(() => 1);
  let worth = 0;
  for (let turn = 0; turn < HORIZON; turn++) {
    forecasts.forEach(({ gains, goesOut }, place) => {
      const isReached = stillIn.reduce((all, chance, i) => (i === place ? all : all * chance), 1);
      worth += isReached * (gains[turn] ?? 0);
      stillIn[place] = (stillIn[place] ?? 0) - (goesOut[turn] ?? 0);
    });
  }
  return worth;
}

function runnerAt(view: View, seat: Seat, estimate: TableEstimate): Runner {
  const { players, turn, twist } = view;
  const progress = estimate.progress.get(seat);
  const hitsNow = chanceToDraw(estimate.odds, hitsOn(hittable(view, seat)));
  const toDiscard = Number(seat === turn.seat && turn.step === "play");
  const spare = rulesUnder(twist).handSize - cardsNeeded(phaseOf(view, seat));
  return {
    lacks: progress?.lacks ?? [],
    holds: hasLaidDown(view, seat) ? (players[seat]?.handSize ?? 0) - toDiscard : undefined,
    spare: laysToWin(view, seat) ? 0 : spare,
    collects: 1 - (1 - (progress?.useful ?? 0)) ** DRAWS_A_TURN,
    hits: hitsNow + (1 - hitsNow) * HITS_LATER,
    turnsLost: Number(players[seat]?.skipWaiting),
    isFed: false,
    stakes: stakesOf(view, seat),
  };
}
