import type { Seat } from "#engine/game.ts";
import { hashText, Random } from "#engine/random.ts";
import { botName } from "../bots/levels.ts";
import { findBot } from "../bots/roster.ts";
import { number8 } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { optionsAt, PLAYER, type TourState, tourGame } from "../tour/game.ts";
import type { Regular, Stop } from "../tour/stops.ts";

const NEVER_ABORTED = new AbortController().signal;

export interface PlayedStop {
  readonly state: TourState;
  readonly moves: readonly { readonly seat: Seat; readonly move: Move }[];
}

/** A whole game at a stop, with a bot in the player's seat. `seed` is any text. */
export async function playStop(stop: Stop, player: Regular, seed: string): Promise<PlayedStop> {
  const bots = [player, ...stop.regulars].map(({ level, character }) =>
    findBot(botName(level, character)),
  );
  const random = new Random({ seed: hashText(`bots ${seed}`) });
  const moves = [];
  let state = tourGame.setup(optionsAt(stop), bots.length, hashText(seed));
  while (!tourGame.outcome(state)) {
    const [seat = PLAYER] = tourGame.waitingFor(state);
    const bot = bots[seat];
    if (!bot) throw new RangeError(`${stop.id} has no bot at seat ${seat}`);
    const { move } = await bot(number8.view(state, seat), random, NEVER_ABORTED);
    const played = tourGame.play(state, seat, move, 0);
    if (!played.ok) throw new Error(`${seed}: seat ${seat} got ${played.refusal.code}`);
    state = played.value;
    moves.push({ seat, move });
  }
  return { state, moves };
}
