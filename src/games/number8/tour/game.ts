import * as z from "zod/mini";
import type { Game, Millis, Seat } from "#engine/game.ts";
import type { Journal } from "#engine/journal.ts";
import { accept, type Result } from "#engine/result.ts";
import { number8 } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { options } from "../rules/options.ts";
import type { State } from "../rules/state.ts";
import type { View } from "../rules/view.ts";
import type { GameFacts } from "./feats.ts";
import { factsOfRound, type RoundFacts } from "./round-facts.ts";
import type { Stop } from "./stops.ts";

export const PLAYER: Seat = 0;

/** Any stop is accepted, since a saved game may be at one that has since been removed. */
const tourOptions = z.extend(options, { stop: z.string() });
export type TourOptions = z.infer<typeof tourOptions>;

export interface TourState extends State {
  readonly tour: {
    readonly stop: string;
    /** The rounds before the one on the table. */
    readonly earlier: readonly RoundFacts[];
  };
}

export interface TourView extends View {
  readonly tour: GameFacts & { readonly stop: string };
}

/**
 * Number 8 at a stop of the tour. The deals and the rules are the usual ones. It also remembers what
 * the player did in each round, so that the stars follow from the saved game alone.
 */
export const tourGame: Game<TourOptions, TourState, Move, TourView> = {
  ...number8,
  id: "number8-tour",
  options: tourOptions,
  setup: ({ stop, ...rules }, seats, seed) => ({
    ...number8.setup(rules, seats, seed),
    tour: { stop, earlier: [] },
  }),
  play,
  view: (state, seat) => ({
    ...number8.view(state, seat),
    tour: { stop: state.tour.stop, ...factsOfGame(state) },
  }),
};

export function optionsAt({ id, phases, twist, keepScore }: Stop): TourOptions {
  return {
    stop: id,
    keepScore: keepScore ?? false,
    undo: true,
    phases,
    ...(twist && { fixedTwist: twist }),
  };
}

function play(state: TourState, seat: Seat, move: Move, at: Millis): Result<TourState> {
  const played = number8.play(state, seat, move, at);
  if (!played.ok) return played;
  const { tour } = state;
  const isNewRound = played.value.roundNumber > state.roundNumber;
  const earlier = isNewRound ? factsOfGame(state).rounds : tour.earlier;
  return accept({ ...played.value, tour: { ...tour, earlier } });
}

export function factsOfGame(state: TourState): GameFacts {
  const { stage, tour } = state;
  const rounds = [...tour.earlier, factsOfRound(state, PLAYER)];
  if (stage.kind !== "over") return { rounds };
  return { rounds, result: stage.winner === PLAYER ? "won" : "lost" };
}

/** A tour game's journal as that of plain Number 8, which anyone can deal again from the seed. */
export function plainJournal([opening, ...moves]: Journal): Journal {
  const { tour: _, ...state } = opening.state as TourState;
  return [{ ...opening, state }, ...moves];
}
