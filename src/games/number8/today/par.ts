import type { Day } from "#engine/dates.ts";
import { Random } from "#engine/random.ts";
import { botName } from "../bots/levels.ts";
import { adviseInBackground, backgroundBot } from "../bots/worker-client.ts";
import { dealOf, RIVALS_LEVEL, scoreOf, todaysDeal } from "./deal.ts";
import type { Score } from "./score.ts";

/** Hard's score from the player's seat, with the same cards and rivals, seeing only its own hand. */
export async function playForPar(date: Day): Promise<Score> {
  const { seed, rivals } = dealOf(date);
  const players = [
    adviseInBackground,
    ...rivals.map((rival) => backgroundBot(botName(RIVALS_LEVEL, rival))),
  ];
  const random = new Random({ seed });
  const { signal } = new AbortController();
  let state = todaysDeal.setup({ date }, players.length, seed);
  for (;;) {
    const { seat } = state.round.turn;
    const view = todaysDeal.view(state, seat);
    const par = scoreOf(view);
    if (par) return par;
    const decision = await players[seat]?.(view, random, signal);
    const played = decision && todaysDeal.play(state, seat, decision.move, 0);
    if (!played?.ok) throw new Error(`Seat ${seat} has no legal move in the deal of ${date}`);
    state = played.value;
  }
}
