import * as z from "zod/mini";
import { accept, refuse } from "#engine/result.ts";

/**
 * The smallest game that exercises a room. Every seat says "ready" (adds 0), in any order.
 * Then they take turns to add 1 or 2, and whoever reaches the goal wins.
 */
export const race = {
  id: "race",
  version: 1,
  options: z.object({ goal: z.int() }),
  move: z.object({ add: z.literal([0, 1, 2]) }),
  setup: ({ goal }, seats, seed) => ({
    goal,
    seats,
    seed,
    total: 0,
    turn: 0,
    unready: [...Array(seats).keys()],
  }),
  play(state, seat, { add }) {
    if (race.outcome(state)) return refuse("game-over");
    if (!race.waitingFor(state).includes(seat)) return refuse("not-your-turn");
    if (state.unready.length > 0) {
      return accept({ ...state, unready: state.unready.filter((each) => each !== seat) });
    }
    const total = state.total + add;
    return accept({ ...state, total, turn: total >= state.goal ? seat : (seat + 1) % state.seats });
  },
  view: ({ total }, seat) => ({ total, secret: seat === undefined ? undefined : `hand ${seat}` }),
  waitingFor(state) {
    if (race.outcome(state)) return [];
    return state.unready.length > 0 ? state.unready : [state.turn];
  },
  outcome: ({ total, goal, turn }) => (total >= goal ? { winners: [turn] } : undefined),
};

/** The plainest policy, for any number of seats. */
export const PLAIN_POLICY = {
  seats: { fewest: 1, most: 6 },
  start: "when-full",
  leaving: "ends-game",
  rematch: "anyone",
};

export const raceKit = {
  game: race,
  policy: PLAIN_POLICY,
  bot: (name) =>
    name === "plodder" ? async () => ({ move: { add: 1 }, say: { code: "plod" } }) : undefined,
};

export const person = (name, key = undefined) => ({ kind: "person", name, key });
export const PLODDER = { kind: "bot", name: "Plodder", bot: "plodder" };
