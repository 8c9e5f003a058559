import type { Seat } from "#engine/game.ts";
import { hashText, Random } from "#engine/random.ts";
import { PACK } from "../rules/cards.ts";
import type { State } from "../rules/state.ts";

/** The same game as one seat, or a watcher, knows it, with the seed, the other hands and the draw pile changed. */
export function withOtherSecrets(state: State, seat?: Seat): State {
  const { round } = state;
  const random = new Random({ seed: hashText("another world") });
  const hidden = random.shuffle([
    ...round.deck,
    ...round.hands.filter((_, each) => each !== seat).flat(),
  ]);
  const hands = round.hands.map((hand, each) =>
    each === seat ? hand : hidden.splice(0, hand.length),
  );
  const events = round.events.map((event) =>
    event.type === "drew" && event.seat !== seat ? { ...event, card: random.pick(PACK) } : event,
  );
  return { ...state, round: { ...round, hands, deck: hidden, events, cursor: random.cursor } };
}
