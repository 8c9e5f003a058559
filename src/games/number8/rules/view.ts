import type { Seat } from "#engine/game.ts";
import type { Seed } from "#engine/random.ts";
import type { Card } from "./cards.ts";
import type { Laid } from "./hits.ts";
import { type Phase, phaseAfter, phaseIndex } from "./phases.ts";
import { type EventLog, eventAsSeenBy, type Turn, trimLog } from "./round.ts";
import type { Stage, Standing, State } from "./state.ts";
import { hasLaidDown, skipTargets } from "./turn.ts";
import { phaseUnderTwist, type Twist } from "./twists.ts";

export interface Player extends Standing {
  readonly handSize: number;
  readonly skipWaiting: boolean;
}

interface TurnView {
  readonly seat: Seat;
  readonly step: Turn["step"];
  readonly canUndo: boolean;
  readonly skipTargets: readonly Seat[];
}

export interface View extends EventLog {
  /** Whose view this is. With no seat it holds only what everyone may know. */
  readonly seat?: Seat;
  readonly hand: readonly Card[];
  readonly phases: readonly Phase[];
  readonly keepScore: boolean;
  /** Whether the game has Springfield Events. */
  readonly twists?: boolean;
  readonly players: readonly Player[];
  readonly tied: readonly Seat[];
  readonly roundNumber: number;
  /** This round's Springfield Event. */
  readonly twist?: Twist;
  readonly order: readonly Seat[];
  readonly laid: Laid;
  readonly deckSize: number;
  /** Top card last. Everyone saw each of them thrown. */
  readonly discards: readonly Card[];
  readonly turn: TurnView;
  readonly stage: Stage;
  /** Revealed when the game ends, so that the deals can be checked. */
  readonly seed?: Seed;
}

/** Built field by field, so that nothing added to the state is shown by accident. */
export function makeView(state: State, seat?: Seat): View {
  const { options, round, stage } = state;
  const { turn } = round;
  // A stored round may hold more events than a view does.
  const { events, omittedEvents } = trimLog(round);
  return {
    seat,
    hand: seat === undefined ? [] : (round.hands[seat] ?? []),
    phases: state.phases,
    keepScore: options.keepScore,
    twists: options.twists,
    players: state.standings.map(({ completed, score }, each) => ({
      completed,
      score,
      handSize: round.hands[each]?.length ?? 0,
      skipWaiting: round.skipsWaiting.includes(each),
    })),
    tied: state.tied,
    roundNumber: state.roundNumber,
    twist: round.twist,
    order: round.order,
    laid: round.laid,
    deckSize: round.deck.length,
    discards: round.discards,
    turn: {
      seat: turn.seat,
      step: turn.step,
      canUndo: options.undo && turn.step === "play" && turn.checkpoints.length > 0,
      skipTargets: skipTargets(round),
    },
    events: events.map((event) => eventAsSeenBy(event, seat)),
    omittedEvents,
    stage,
    seed: stage.kind === "over" ? round.cursor.seed : undefined,
  };
}

/** The phase that a seat has to lay down. While a round is in play, its twist is applied. */
export function phaseOf(view: View, seat: Seat): Phase {
  const phase = phaseAfter(view.phases, view.players[seat]?.completed ?? 0);
  return view.stage.kind === "playing" ? phaseUnderTwist(phase, view.twist) : phase;
}

/** The index of the phase that a seat played this round, even once it has been moved on. */
export function phasePlayed(view: View, seat: Seat): number {
  const { stage, phases, players } = view;
  const completed = players[seat]?.completed ?? 0;
  if (stage.kind === "playing" || !hasLaidDown(view, seat)) return phaseIndex(phases, completed);
  return completed - (stage.summary.leapt === seat ? 2 : 1);
}
