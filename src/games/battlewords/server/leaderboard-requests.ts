/** Handles the requests to read, export, rename and remove leaderboard rows. */
import { accept, type Result, refuse } from "#engine/result.ts";
import type { Quota } from "#server/limits/quota.ts";
import { hashToken } from "#server/secrets.ts";
import type { ContestRequest } from "../contests/requests.ts";
import type { Leaderboard, Responses } from "../contests/responses.ts";
import { openContest } from "./attempts.ts";
import { openChallenge } from "./challenges.ts";
import type { StoredContest } from "./contests.ts";
import { countPlaying, findEntry, removeEntry, removePlayer, renameEntry } from "./entries.ts";
import type { ContestService } from "./service.ts";
import { makeCsv } from "./standings/csv.ts";
import { playerOfRow, readLeaderboard } from "./standings/leaderboard.ts";
import type { ContestStore } from "./tables.ts";
import { TEXT } from "./text.ts";

export async function getLeaderboard(
  service: ContestService,
  { league, player, after, size }: ContestRequest<"leaderboard">,
): Promise<Result<Leaderboard>> {
  const { store } = service;
  const query = { player: player && hashToken(player), after, size };
  if (league.kind !== "challenge") return readLeaderboard(store, league, query);

  const found = await openChallenge(service, league.id);
  if (!found.ok) return found;
  const { contest, kind } = found.value;
  const read = await readLeaderboard(store, contest, query);
  if (!read.ok || kind !== "class") return read;
  const board = { ...read.value, playing: await countPlaying(store, contest) };
  if (await isTeacher(store, found.value, player)) return accept(board);
  // Anyone with the link can join a class, so only the teacher sees the other players' names.
  const rows = board.rows.map((row) => (row.id === board.you?.id ? row : { ...row, name: "" }));
  return accept({ ...board, rows, namesWithheld: true });
}

export async function exportLeaderboard(
  service: ContestService,
  { id, player, language, decimalMark }: ContestRequest<"export">,
): Promise<Result<Responses["export"]>> {
  const { store } = service;
  const found = await openChallenge(service, id);
  if (!found.ok) return found;
  const { contest, kind } = found.value;
  if (kind === "class" && !(await isTeacher(store, found.value, player)))
    return refuse("not-yours");
  return accept({ csv: await makeCsv(store, contest, { text: TEXT[language], decimalMark }) });
}

export async function renameRow(
  service: ContestService,
  { player, contest, name }: ContestRequest<"rename">,
  quota: Quota,
): Promise<Result<Responses["rename"]>> {
  const checked = await quota.checkText("name", name);
  if (!checked.ok) return checked;
  const found = await openContest(service, contest);
  if (!found.ok) return found;
  const renamed = await service.store
    .transaction()
    .execute((store) =>
      renameEntry(store, found.value.contest, hashToken(player), name, service.now()),
    );
  return renamed ? accept({ name }) : refuse("no-such-entry");
}

/** Removing a row that is already gone succeeds, so that the request is safe to repeat. */
export async function removeRow(
  service: ContestService,
  request: ContestRequest<"remove">,
): Promise<Result<Responses["remove"]>> {
  const found = await openContest(service, request.contest);
  if (!found.ok) return found;
  const { contest } = found.value;
  const asker = hashToken(request.player);
  return service.store.transaction().execute(async (store) => {
    const player = request.row ? await playerOfRow(store, contest, request.row) : asker;
    if (player === undefined) return accept({ removed: 0 });
    const isAllowed = player === asker || (await isTeacher(store, found.value, request.player));
    if (!isAllowed) return refuse("not-yours");
    return accept({ removed: Number(await removeEntry(store, contest, player)) });
  });
}

export async function removeAllRows(
  { store, remote }: ContestService,
  tokens: readonly string[],
): Promise<Result<Responses["remove-all"]>> {
  // Rows not yet restored from the dataset would reappear, so the player is told to try again.
  const isWhole = (await remote?.isRestored()) ?? true;
  let removed = 0;
  for (const token of tokens) {
    removed += await store
      .transaction()
      .execute((transaction) => removePlayer(transaction, hashToken(token)));
  }
  return isWhole ? accept({ removed }) : refuse("hub-unreachable");
}

/** Whether this token made the class's challenge. Other challenges have no teacher. */
async function isTeacher(
  store: ContestStore,
  { contest, kind }: StoredContest,
  token: string | undefined,
): Promise<boolean> {
  if (kind !== "class" || token === undefined) return false;
  return (await findEntry(store, contest, hashToken(token)))?.status === "maker";
}
