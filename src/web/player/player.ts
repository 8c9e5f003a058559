import type { ClaimOutcome, PlayerOverview, TableSummary } from "#engine/api/player.ts";
import type { Millis } from "#engine/game.ts";
import { accept, type Result } from "#engine/result.ts";
import { callApi } from "../room/api.ts";
import { adoptName, isNameUnsent, markNameSent, recallName } from "../saved/player-name.ts";
import { amendSeat, type HeldSeat, heldSeats, isSameSeat } from "../saved/seats.ts";
import { makeObservable } from "../state/observable.ts";
import { makeQueue } from "../state/queue.ts";

/** What the server last said of this browser's player. Undefined until then, or if there is none. */
export const player = makeObservable<PlayerOverview | undefined>(undefined);

/** Whether the latest `refreshPlayer` was answered. Undefined until the first has ended. */
export const isPlayerCurrent = makeObservable<boolean | undefined>(undefined);

/** As many as the server takes at once. */
const MOST_CLAIMS = 50;

/** The tokens that this page has offered in vain, which are not offered again. */
const offered = new Set<string>();
let turns = makeQueue();
let firstRequests = makeQueue();

/** A tab that a phone has put to sleep may keep a lock for ever. */
const LONGEST_LOCK_WAIT: Millis = 3000;

/**
 * Asks the server about the player, makes the seats that this browser holds theirs, and agrees on
 * the name. Solo play must never call it.
 */
export function refreshPlayer(): Promise<Result<PlayerOverview | undefined>> {
  return inTurn(async () => {
    const first = await readOverview();
    const answer = first.ok ? await claimSeats(first.value) : first;
    if (answer.ok) {
      followList(answer.value);
      await agreeOnName(answer.value);
      player.set(answer.value);
    }
    isPlayerCurrent.set(answer.ok);
    return answer;
  });
}

/** Runs requests one at a time, so that the answers about the player arrive in order. */
export function inTurn<Value>(request: () => Promise<Value>): Promise<Value> {
  return turns(request);
}

/**
 * Sends a request that makes a player if there is none. Two such requests at once would make
 * two, and the cookie would keep only one of them.
 */
export function makingPlayer<Answer>(send: () => Promise<Result<Answer>>): Promise<Result<Answer>> {
  return player.get() ? send() : firstRequests(() => inOneTab(send));
}

/** Waits for other tabs too, as when a browser reopens several. Plain HTTP has no locks. */
async function inOneTab<Value>(send: () => Promise<Value>): Promise<Value> {
  if (!navigator.locks) return send();
  const signal = AbortSignal.timeout(LONGEST_LOCK_WAIT);
  return navigator.locks.request("rumpus-player", { signal }, send).catch(send);
}

/** Tells the server of a new name now, if this browser is known to have a player. */
export function sendName(): void {
  if (player.get() || heldSeats.get().length > 0) void refreshPlayer();
}

/** Whether a seat that this browser holds is known to be a player's. */
export function isSeatOf({ id, tables }: PlayerOverview, held: HeldSeat): boolean {
  return held.player === id || tables.some((table) => isSameSeat(table, held));
}

/** For tests, each of which starts as a page that has asked nothing. */
export function resetPlayer(): void {
  turns = makeQueue();
  firstRequests = makeQueue();
  offered.clear();
  player.set(undefined);
  isPlayerCurrent.set(undefined);
}

async function readOverview(): Promise<Result<PlayerOverview | undefined>> {
  const answer = await callApi<{ player?: PlayerOverview }>("player", "overview", {});
  return answer.ok ? accept(answer.value.player) : answer;
}

/** A name that was changed here goes to the server. Otherwise the server's name comes here. */
async function agreeOnName(overview: PlayerOverview | undefined): Promise<void> {
  if (!overview) return markNameSent();
  if (!isNameUnsent() && overview.name) return adoptName(overview.name);
  const name = recallName();
  const isAgreed = name === overview.name;
  const isSent = name !== "" && (isAgreed || (await callApi("player", "rename", { name })).ok);
  if (isSent && recallName() === name) markNameSent();
}

/** Offers the seats that are not known to be the player's, and gives the overview that results. */
async function claimSeats(
  overview: PlayerOverview | undefined,
): Promise<Result<PlayerOverview | undefined>> {
  const seats = heldSeats
    .get()
    .filter((held) => !offered.has(held.token) && !(overview && held.player === overview.id))
    // A seat that is finished with is no reason to make a player.
    .filter((held) => overview || !held.finished)
    .slice(0, MOST_CLAIMS);
  if (seats.length === 0) return accept(overview);
  const tickets = seats.map(({ room, seat, token }) => ({ room, seat, token }));
  const answer = await makingPlayer(() =>
    callApi<{ outcomes: ClaimOutcome[] }>("player", "claim", {
      tickets,
    }),
  );
  if (!answer.ok) return accept(overview);
  const claimed = await readOverview();
  if (!claimed.ok) return claimed;
  // Another player's seat still opens here, so it stays on this browser's own list.
  const own = seats.filter(
    (_, index) => claimed.value && answer.value.outcomes[index] !== "not-yours",
  );
  for (const held of seats) if (!own.includes(held)) offered.add(held.token);
  // The browser has refused the cookie.
  if (!claimed.value) return claimed;
  const { id, tables } = claimed.value;
  const done = tables.filter((table) => own.some((held) => isDoneWith(held, table)));
  const dismissed = await Promise.all(done.map((table) => callApi("player", "dismiss", table)));
  if (dismissed.every(({ ok }) => ok)) for (const held of own) amendSeat(held, { player: id });
  return done.length > 0 ? readOverview() : claimed;
}

/** Whether this browser dismissed the table, or saw it end, without the server hearing of it. */
function isDoneWith(held: HeldSeat, table: TableSummary): boolean {
  const sawEnding = held.betweenGames === true && table.stage === "ended";
  return isSameSeat(held, table) && (held.finished || sawEnding);
}

/** Keeps this browser's seats in step with the list, for a page that has yet to hear from the server. */
function followList(overview: PlayerOverview | undefined): void {
  for (const held of heldSeats.get()) {
    if (!overview || held.player !== overview.id) continue;
    const isListed = overview.tables.some((table) => isSameSeat(table, held));
    // A result leaves the list once it has been seen, but its table can still have a rematch.
    if (isListed || !held.betweenGames) amendSeat(held, { finished: !isListed });
  }
}
