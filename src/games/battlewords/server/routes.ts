import { type Handler, Hono } from "hono";
import * as z from "zod/mini";
import type { Schema } from "#engine/game.ts";
import { languageOfLink } from "#engine/language.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { ticket as seatTicket } from "#engine/room/messages.ts";
import type { LinkPreview } from "#server/http/previews.ts";
import { jsonHandler, respond } from "#server/http/responses.ts";
import { limitPerAddress } from "#server/limits/address-limit.ts";
import { SCHOOL_TABS } from "#server/limits/limits.ts";
import type { Quota } from "#server/limits/quota.ts";
import type { Rooms } from "#server/rooms/rooms.ts";
import type { RouteContext } from "#server/served-game.ts";
import { parseDay } from "../contests/calendar.ts";
import { gameId, leagueOf, type Subject } from "../contests/contest.ts";
import { parseGameId } from "../contests/game-id.ts";
import { type ContestRequest, REQUESTS } from "../contests/requests.ts";
import type { Attempt } from "../contests/responses.ts";
import { stopwatch } from "../stopwatch.ts";
import { getOrBeginAttempt, kit } from "./attempts.ts";
import { describeChallenge, makeChallenge, openChallenge } from "./challenges.ts";
import {
  exportLeaderboard,
  getLeaderboard,
  removeAllRows,
  removeRow,
  renameRow,
} from "./leaderboard-requests.ts";
import {
  adoptTokens,
  type Entrant,
  identifyEntrant,
  type SentTokens,
  ticketForDevice,
  tokenIn,
} from "./players/entrants.ts";
import { readHistory } from "./players/history.ts";
import type { ContestService } from "./service.ts";
import { TEXT } from "./text.ts";

/**
 * For each address: enough for a whole school to share at once, but too few to discover a
 * challenge's words by trying them.
 */
const MOST_NEW_CHALLENGES = { minute: SCHOOL_TABS, day: 2 * SCHOOL_TABS };
/** For each address, in a minute. */
const MOST_DOWNLOADS = 120;
const MOST_HISTORIES = 2 * SCHOOL_TABS;

export function makeContestRoutes(service: ContestService, rooms: Rooms): Hono<RouteContext> {
  /** Hands a request on with `player` set to whichever of the sender's tokens has the entry. */
  function handler<Body extends SentTokens & Subject>(
    schema: Schema<Body>,
    handle: (body: Body, quota: Quota, entrant: Entrant) => Promise<Result<object>>,
    { makesPlayer = false } = {},
  ): Handler<RouteContext> {
    return jsonHandler(schema, async (body, { quota, visitor }) => {
      const entrant = await identifyEntrant(service, body, visitor);
      if (!entrant.ok) return entrant;
      const player = await tokenIn(service, leagueOf(body), entrant.value);
      const answer = await handle({ ...body, player }, quota, entrant.value);
      if (!answer.ok) return answer;
      const device = await (makesPlayer ? visitor.ensureDeviceIfPage() : visitor.device());
      // The token works without a player, and the next request offers it again.
      if (device.ok) await adoptTokens(service, device.value, entrant.value).catch(service.report);
      return answer;
    });
  }

  async function attempt(
    body: ContestRequest<"attempt">,
    quota: Quota,
    { device, withdrawn }: Entrant,
  ): Promise<Result<Attempt>> {
    const found = await getOrBeginAttempt(service, rooms, body, quota);
    if (!found.ok || !device || !withdrawn.includes(body.player)) return found;
    const ticket = await ticketForDevice(rooms, found.value.ticket, device);
    return ticket.ok ? accept({ ...found.value, ticket: ticket.value }) : ticket;
  }

  return new Hono<RouteContext>()
    .post(
      "/make-challenge",
      limitPerAddress(MOST_NEW_CHALLENGES.minute),
      limitPerAddress(MOST_NEW_CHALLENGES.day, { per: "day", counts: ({ ok }) => ok }),
      handler(REQUESTS["make-challenge"], (body, quota) => makeChallenge(service, body, quota), {
        makesPlayer: true,
      }),
    )
    .post(
      "/challenge",
      handler(REQUESTS.challenge, (body) => describeChallenge(service, body)),
    )
    .post("/attempt", handler(REQUESTS.attempt, attempt, { makesPlayer: true }))
    .post(
      "/journal",
      jsonHandler(z.omit(seatTicket, { seat: true }), (seat) => rooms.journal(kit, seat)),
    )
    .post(
      "/leaderboard",
      handler(REQUESTS.leaderboard, (body) => getLeaderboard(service, body)),
    )
    .post(
      "/rename",
      handler(REQUESTS.rename, (body, quota) => renameRow(service, body, quota)),
    )
    .post(
      "/remove",
      handler(REQUESTS.remove, (body) => removeRow(service, body)),
    )
    .post(
      "/remove-all",
      handler(REQUESTS["remove-all"], (_body, _quota, { tokens }) =>
        removeAllRows(service, tokens),
      ),
    )
    .post(
      "/history",
      limitPerAddress(MOST_HISTORIES),
      handler(REQUESTS.history, async (_body, _quota, { tokens }) =>
        accept(await readHistory(service.store, tokens)),
      ),
    )
    .post(
      "/export",
      limitPerAddress(MOST_DOWNLOADS),
      handler(REQUESTS.export, (body) => exportLeaderboard(service, body)),
    )
    .get("/challenges/:id/results.csv", limitPerAddress(MOST_DOWNLOADS), async (context) => {
      const id = gameId.safeParse(context.req.param("id")).data;
      if (!id) return respond(context, refuse("no-such-challenge"));
      const language = languageOfLink(new URL(context.req.url));
      const exported = await exportLeaderboard(service, { id, language, decimalMark: "." });
      if (!exported.ok) return respond(context, exported);
      return context.body(exported.value.csv, 200, {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": `attachment; filename="battlewords-${id}.csv"`,
        "Cache-Control": "no-store",
      });
    });
}

/** After this long the page is sent without a preview, so that nobody is kept waiting. */
const LOOKUP_TIMEOUT = 1500;

/**
 * The link preview for a daily or a challenge. It shows no hidden word, nor the list's title, which
 * could be one.
 */
export async function previewOf(
  service: ContestService,
  link: URL,
): Promise<LinkPreview | undefined> {
  const text = TEXT[languageOfLink(link)];
  const picture = "battlewords";
  const [, game, page, date = ""] = link.pathname.split("/");
  if (game === "battlewords" && page === "daily") {
    const title = [text.daily, parseDay(date)].filter(Boolean).join(", ");
    return { title, description: text.aboutDaily, picture };
  }

  const id = gameId.safeParse(parseGameId(link.searchParams.get("game_id") ?? "")).data;
  if (!id || (game !== "" && game !== "battlewords")) return undefined;
  const found = await Promise.race([openChallenge(service, id), Bun.sleep(LOOKUP_TIMEOUT)]);
  if (!found?.ok) return undefined;
  const { target } = found.value;
  return {
    title: target ? text.dare(target.score, stopwatch(target.millis)) : text.challenge,
    description: text.aboutChallenge,
    picture,
  };
}
