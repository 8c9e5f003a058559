import type { Millis } from "#engine/game.ts";
import type { Journal } from "#engine/journal.ts";
import type { Kit } from "#engine/kit.ts";
import { hashText } from "#engine/random.ts";
import { accept, type Result } from "#engine/result.ts";
import type { EndingCheck } from "#engine/room/environment.ts";
import type { Ticket } from "#engine/room/messages.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import type { Quota } from "#server/limits/quota.ts";
import type { Rooms } from "#server/rooms/rooms.ts";
import { hashToken } from "#server/secrets.ts";
import { dailyStatus } from "../contests/calendar.ts";
import type { Contest } from "../contests/contest.ts";
import type { ContestRequest } from "../contests/requests.ts";
import type { Attempt, Unranked } from "../contests/responses.ts";
import { game } from "../rules/game.ts";
import { scoreOf } from "../rules/score.ts";
import { endingOf, type State } from "../rules/state.ts";
import type { View } from "../rules/view.ts";
import { openChallenge } from "./challenges.ts";
import { lockResults, markChanged, type StoredContest } from "./contests.ts";
import { openDaily } from "./dailies.ts";
import { findEntry, finishEntry, knowsWordsByOtherToken, renameEntry } from "./entries.ts";
import type { LuckChecker } from "./luck/checker.ts";
import { listToCheck } from "./luck/luck.ts";
import type { ContestService } from "./service.ts";
import { type ContestStore, type EntryRow, leagueKey, parseContestKey } from "./tables.ts";

/** A second deal would show the same words to someone who has seen some, with a fresh score. */
export const kit: Kit = {
  game,
  policy: { seats: { fewest: 1, most: 1 }, start: "when-full", leaving: "never", rematch: "never" },
};

const TOO_LUCKY: Unranked = "too-lucky";

/** Returns a player's latest attempt, and begins one if they have none. It is safe to repeat. */
export async function getOrBeginAttempt(
  service: ContestService,
  rooms: Rooms,
  request: ContestRequest<"attempt">,
  quota: Quota,
): Promise<Result<Attempt>> {
  const { store, now } = service;
  const { player: token, name } = request;
  const checked = await quota.checkText("name", name ?? "");
  if (!checked.ok) return checked;
  const opened = await openContest(service, request.contest);
  if (!opened.ok) return opened;
  const { contest } = opened.value;
  const player = hashToken(token);

  const before = await findEntry(store, contest, player);
  const table = before?.room ? (await rooms.find(before.room))?.table : undefined;
  if (!table || (request.again && table.outcome)) {
    const begun = await begin(service, rooms, opened.value, { token, quota }, before);
    if (!begun.ok) return begun;
  } else if ((table.state as State).clock.kind === "waiting" && isArchived(contest, now())) {
    await unrank(store, contest, player, "visitor");
  }
  if (request.offset !== undefined) await noteOffset(store, contest, player, request.offset);
  if (name) {
    await store
      .transaction()
      .execute((transaction) => renameEntry(transaction, contest, player, name, now()));
  }

  const entry = (await findEntry(store, contest, player)) as EntryRow;
  const ticket = ticketTo(entry.room as string, token);
  const unranked = whyUnranked(entry, isArchived(contest, now()));
  const room = await rooms.find(ticket.room);
  const preview = room && rooms.preview<View>(kit, room, ticket.seat);
  return accept({ ticket, preview, unranked, name: entry.name, now: now() });
}

/** Applies the luck rule to a game that would otherwise be ranked. */
export async function checkEnding(
  store: ContestStore,
  luck: LuckChecker,
  room: RoomRecord,
  readJournal: () => Promise<Journal>,
): Promise<EndingCheck> {
  const list = listToCheck(room.table?.state as State);
  if (!list || (await findFirstAttempt(store, room))?.status !== "playing") return accept({});
  const isTooLucky = await luck.isTooLucky(await readJournal(), list);
  if (!isTooLucky.ok) return isTooLucky;
  return accept(isTooLucky.value ? { unranked: TOO_LUCKY } : {});
}

function findFirstAttempt(
  store: ContestStore,
  room: RoomRecord,
): Promise<Pick<EntryRow, "contest" | "player" | "status"> | undefined> {
  return store
    .selectFrom("battlewords_entries")
    .select(["contest", "player", "status"])
    .where("room", "=", room.id)
    .where("attempts", "<=", 1)
    .executeTakeFirst();
}

/** Ranks a room's finished game, if it was a first attempt, ended in time and was not too lucky. */
export async function recordEnding(
  store: ContestStore,
  room: RoomRecord,
  endedAt: Millis,
): Promise<void> {
  const entry = await findFirstAttempt(store, room);
  if (!entry) return;
  const { player } = entry;
  const contest = parseContestKey(entry.contest);
  const state = room.table?.state as State;
  const millis = state.clock.kind === "stopped" ? Math.round(state.clock.took) : 0;
  const score = scoreOf(state);
  const ending = endingOf(state);
  await lockResults(store, contest);
  // Two devices can each have begun before they were linked.
  if (await knowsWordsByOtherToken(store, contest, player)) {
    return unrank(store, contest, player, "removed");
  }
  // An unranked result is kept too, for the player's own history.
  await store
    .updateTable("battlewords_entries")
    .set({ score, millis, finished_at: endedAt, ending, solved: state.solved.length })
    .where((row) => row.and({ contest: entry.contest, player }))
    .where("status", "in", ["playing", "visitor"])
    .execute();
  // A daily must also end in time to be ranked, because the archive then shows its words to anyone.
  if (isArchived(contest, endedAt)) {
    const status = isArchived(contest, endedAt - millis) ? "visitor" : "late";
    await unrank(store, contest, player, status);
  } else if (room.table?.movedAt?.isUntimed) {
    await unrank(store, contest, player, "untimed");
  } else if (room.table?.unranked === TOO_LUCKY) {
    await unrank(store, contest, player, "lucky");
    await markChanged(store, entry.contest);
  } else {
    await finishEntry(store, { contest, player, score, millis, finishedAt: endedAt });
  }
}

/**
 * Creates the room first and the entry second. The room's ID is derived from the attempt, so two
 * tabs that begin at once get the same room, and a crash between the two steps leaves only a room
 * that nobody has seen.
 */
async function begin(
  { store, now }: ContestService,
  rooms: Rooms,
  { contest, options }: StoredContest,
  { token, quota }: { readonly token: string; readonly quota: Quota },
  before: EntryRow | undefined,
): Promise<Result<void>> {
  const key = leagueKey(contest);
  const attempts = (before?.attempts ?? 0) + 1;
  const room = hashText(`room ${key} ${attempts} ${token}`);
  const ticket = ticketTo(room, token);
  const created = await rooms.create(kit, { name: "", quota }, { options, places: [] }, { ticket });
  if (!created.ok && created.refusal.code !== "conflict") return created;

  const player = hashToken(token);
  const status = isArchived(contest, now()) ? "visitor" : "playing";
  await store
    .insertInto("battlewords_entries")
    .values({ contest: key, player, name: "", status, attempts, room })
    .onConflict((conflict) =>
      conflict
        .columns(["contest", "player"])
        // If the first attempt's room has expired, that attempt is forfeited, since the player may
        // have seen letters.
        .doUpdateSet({ attempts, room, ...(before?.status === "playing" && { status: "removed" }) })
        .where("battlewords_entries.attempts", "<", attempts),
    )
    .execute();
  return accept(undefined);
}

/** The seat's token is derived from the device's token, so the server does not have to store it. */
function ticketTo(room: string, token: string): Ticket {
  return { room, seat: 0, token: hashText(`seat ${room} ${token}`) };
}

/** A streak goes by where a game began, so a later visit from another time zone changes nothing. */
async function noteOffset(
  store: ContestStore,
  contest: Contest,
  player: string,
  offset: number,
): Promise<void> {
  await store
    .updateTable("battlewords_entries")
    .set({ utc_offset: offset })
    .where((row) => row.and({ contest: leagueKey(contest), player, status: "playing" }))
    .where("utc_offset", "is", null)
    .execute();
}

async function unrank(
  store: ContestStore,
  contest: Contest,
  player: string,
  status: "visitor" | "late" | "untimed" | "lucky" | "removed",
): Promise<void> {
  await store
    .updateTable("battlewords_entries")
    .set({ status, name: "" })
    .where((row) => row.and({ contest: leagueKey(contest), player, status: "playing" }))
    .execute();
}

function isArchived(contest: Contest, moment: Millis): boolean {
  return contest.kind === "daily" && dailyStatus(contest.date, moment) === "archived";
}

function whyUnranked({ status, attempts }: EntryRow, isClosed: boolean): Unranked | undefined {
  if (status === "maker") return "knows-the-words";
  if (status === "visitor") return "archived";
  if (attempts > 1) return "played-before";
  if (status === "untimed") return "untimed";
  if (status === "lucky") return TOO_LUCKY;
  return status === "late" || (status === "playing" && isClosed) ? "too-late" : undefined;
}

export function openContest(
  service: ContestService,
  contest: Contest,
): Promise<Result<StoredContest>> {
  return contest.kind === "daily"
    ? openDaily(service, contest.date)
    : openChallenge(service, contest.id);
}
