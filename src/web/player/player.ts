import type { PlayerOverview } from "#engine/player.ts";
import { accept, type Result } from "#engine/result.ts";
import { callApi } from "../room/api.ts";
import { recallName, rememberName } from "../saved/player-name.ts";
import { heldSeats } from "../saved/seats.ts";
import { makeObservable } from "../state/observable.ts";

/** What the server last said of this browser's player. Undefined until then, or if there is none. */
export const player = makeObservable<PlayerOverview | undefined>(undefined);

/** The tokens that this page has offered the server, which need not be offered again. */
const offered = new Set<string>();
let latest: Promise<unknown> = Promise.resolve();

/**
 * Asks the server about the player, and makes the seats that this browser holds theirs. Calls run
 * one at a time, so that two cannot each make a player.
 */
export function refreshPlayer(): Promise<Result<PlayerOverview | undefined>> {
  const refreshed = latest.then(async () => {
    const before = await readOverview();
    return before.ok && (await claimSeats(before.value)) ? readOverview() : before;
  });
  latest = refreshed;
  return refreshed;
}

async function readOverview(): Promise<Result<PlayerOverview | undefined>> {
  const answer = await callApi<{ player?: PlayerOverview }>("player", "overview", {});
  if (!answer.ok) return answer;
  const overview = answer.value.player;
  if (overview?.name && !recallName()) rememberName(overview.name);
  player.set(overview);
  return accept(overview);
}

/** Returns whether any were offered. */
async function claimSeats(overview: PlayerOverview | undefined): Promise<boolean> {
  const tickets = heldSeats
    .get()
    .filter(({ finished, token }) => !finished && !offered.has(token))
    .filter(
      ({ room, seat }) => !overview?.tables.some((it) => it.room === room && it.seat === seat),
    )
    .map(({ room, seat, token }) => ({ room, seat, token }));
  if (tickets.length === 0) return false;
  const answer = await callApi("player", "claim", { tickets });
  if (answer.ok) for (const { token } of tickets) offered.add(token);
  return answer.ok;
}
