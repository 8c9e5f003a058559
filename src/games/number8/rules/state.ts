import type { Seat } from "#engine/game.ts";
import { type Cursor, Random, type Seed } from "#engine/random.ts";
import { type Card, isWild, PACK, without } from "./cards.ts";
import { FEWEST_SEATS, MOST_SEATS, type Options } from "./options.ts";
import { type Phase, STANDARD_PHASES } from "./phases.ts";
import { type Deal, dealRound, type Ending, type Round } from "./round.ts";
import { rulesUnder, type Twist, twistOfRound } from "./twists.ts";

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
  /** The seat that went out and so moved on two phases, under the lottery. */
  readonly leapt?: Seat;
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

/** A stacked pack for the first deal, in place of a shuffled one. */
export interface Arrangement {
  readonly pack?: readonly Card[];
}

export function startGame(
  options: Options,
  seats: number,
  seed: Seed,
  { pack }: Arrangement = {},
): State {
  if (seats < FEWEST_SEATS || seats > MOST_SEATS) {
    throw new RangeError(`Number 8 seats ${FEWEST_SEATS} to ${MOST_SEATS}, not ${seats}`);
  }
  const order = Array.from({ length: seats }, (_, seat) => seat);
  const shuffled = shufflePack({ seed, position: 0 }, seats, twistFor(options, seed, 1));
  return {
    options,
    phases: options.phases ?? STANDARD_PHASES,
    standings: order.map(() => ({ completed: 0, score: 0 })),
    tied: [],
    roundNumber: 1,
    round: dealRound({ seats, order, ...shuffled, pack: pack ?? shuffled.pack }),
    stage: { kind: "playing" },
  };
}

/** The first player moves one seat on each round. */
export function dealNextRound(state: State): State {
  const seats = state.standings.length;
  const order = state.standings
    .map((_, i) => (state.roundNumber + i) % seats)
    .filter((seat) => state.tied.length === 0 || state.tied.includes(seat));
  const roundNumber = state.roundNumber + 1;
  const { cursor } = state.round;
  // A tie-break decides the game, so it has no twist.
  const twist =
    state.tied.length > 0 ? undefined : twistFor(state.options, cursor.seed, roundNumber);
  return {
    ...state,
    roundNumber,
    round: dealRound({ seats, order, ...shufflePack(cursor, order.length, twist) }),
    stage: { kind: "playing" },
  };
}

function twistFor(options: Options, seed: Seed, roundNumber: number): Twist | undefined {
  return options.fixedTwist ?? (options.twists ? twistOfRound(seed, roundNumber) : undefined);
}

function shufflePack(from: Cursor, hands: number, twist?: Twist): Omit<Deal, "seats" | "order"> {
  const random = new Random(from);
  const { wildEach, handSize } = rulesUnder(twist);
  // The promised Wilds are set aside before the shuffle, so that the others fall at random.
  const wilds = wildEach ? random.shuffle(PACK.filter(isWild)).slice(0, hands) : [];
  const pack = random.shuffle(without(PACK, wilds));
  for (const [hand, wild] of wilds.entries()) pack.splice(hand * handSize, 0, wild);
  return { pack, cursor: random.cursor, twist };
}
