import type { Seat } from "#engine/game.ts";
import { type Cursor, Random, type Seed } from "#engine/random.ts";
import { type Card, PACK } from "./cards.ts";
import { FEWEST_SEATS, MOST_SEATS, type Options } from "./options.ts";
import { type Phase, STANDARD_PHASES } from "./phases.ts";
import { dealRound, type Ending, type Round } from "./round.ts";

export interface Standing {
  /** How many phases are behind this seat. */
  readonly completed: number;
  /** Always 0 unless the table keeps score. */
  readonly score: number;
}

export interface Summary {
  readonly ending: Ending;
  /** What the cards left in each hand cost. */
  readonly penalties: readonly number[];
}

export type Stage =
  | { readonly kind: "playing" }
  | { readonly kind: "summary"; readonly summary: Summary; readonly ready: readonly Seat[] }
  | { readonly kind: "over"; readonly summary: Summary; readonly winner: Seat };

export interface State {
  readonly options: Options;
  readonly phases: readonly Phase[];
  readonly standings: readonly Standing[];
  /** The seats that tied for the win, who alone play on. Empty in any other round. */
  readonly tied: readonly Seat[];
  /** Counted from 1. */
  readonly roundNumber: number;
  readonly round: Round;
  readonly stage: Stage;
}

/** What a game can be given in place of the standard phases and a shuffled first deal. */
export interface Arrangement {
  readonly phases?: readonly Phase[];
  readonly pack?: readonly Card[];
}

export function startGame(
  options: Options,
  seats: number,
  seed: Seed,
  { phases = STANDARD_PHASES, pack }: Arrangement = {},
): State {
  if (seats < FEWEST_SEATS || seats > MOST_SEATS) {
    throw new RangeError(`Number 8 seats ${FEWEST_SEATS} to ${MOST_SEATS}, not ${seats}`);
  }
  const order = Array.from({ length: seats }, (_, seat) => seat);
  const shuffled = shufflePack({ seed, position: 0 });
  return {
    options,
    phases,
    standings: order.map(() => ({ completed: 0, score: 0 })),
    tied: [],
    roundNumber: 1,
    round: dealRound({ seats, order, pack: pack ?? shuffled.pack, cursor: shuffled.cursor }),
    stage: { kind: "playing" },
  };
}

/** The first player moves one seat on each round. */
export function dealNextRound(state: State): State {
  const seats = state.standings.length;
  const order = state.standings
    .map((_, i) => (state.roundNumber + i) % seats)
    .filter((seat) => state.tied.length === 0 || state.tied.includes(seat));
  return {
    ...state,
    roundNumber: state.roundNumber + 1,
    round: dealRound({ seats, order, ...shufflePack(state.round.cursor) }),
    stage: { kind: "playing" },
  };
}

function shufflePack(from: Cursor): { pack: Card[]; cursor: Cursor } {
  const random = new Random(from);
  return { pack: random.shuffle(PACK), cursor: random.cursor };
}
