import { Hono } from "hono";
import * as z from "zod/mini";
import { freshId } from "#engine/random.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { ticket } from "#engine/room/messages.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import type { Amendment } from "#engine/room/room.ts";
import { seatOpenedBy } from "#engine/room/seating/tickets.ts";
import {
  answerWatcher,
  endWatchLink,
  giveWatchLink,
  tokenForCode,
  type WatchLink,
} from "#engine/room/watching.ts";
import { type Codes, typedCode } from "../codes.ts";
import { jsonHandler } from "../http/responses.ts";
import { hashToken } from "../secrets.ts";
import type { Caller, RouteContext } from "../served-game.ts";
import type { Rooms } from "./rooms.ts";

const seated = z.omit(ticket, { seat: true });
const ending = z.extend(seated, { code: typedCode });
const answering = z.extend(seated, {
  watcher: z.string().check(z.maxLength(64)),
  isOurs: z.boolean(),
});

type Seated = z.infer<typeof seated>;

/** The routes under `/api/watch`. All but `open` take the ticket of anyone who is seated. */
export function makeWatchRoutes(rooms: Rooms, codes: Codes): Hono<RouteContext> {
  function amendAs({ room: id, token }: Seated, change: Amendment): Promise<Result<RoomRecord>> {
    const key = hashToken(token);
    return rooms.amend(id, (room, kit) =>
      seatOpenedBy(room, key) === undefined ? refuse("not-your-seat") : change(room, kit),
    );
  }

  async function give(asker: Seated, { quota }: Caller): Promise<Result<WatchLink>> {
    // Checked before a code is drawn, so that a refused request stores nothing.
    const checked = await amendAs(asker, (room, { policy }) =>
      policy.watchable ? accept(room) : refuse("not-watchable"),
    );
    if (!checked.ok) return checked;
    const { id: target, game, watch } = checked.value;
    if (watch) return accept({ token: watch.token, code: watch.code });

    const wanted = { kind: "watch", target, path: `/${game}/watch` } as const;
    const charged = await quota.chargeRecord(wanted);
    if (!charged.ok) return charged;
    const link = { token: freshId(), code: await codes.issue(wanted) };
    const given = await amendAs(asker, (room) => accept(giveWatchLink(room, link)));
    if (!given.ok) return given;
    // Another player may have asked at the same moment, and then theirs is the room's link.
    const { token, code } = given.value.watch ?? link;
    if (code !== link.code) await codes.end({ ...wanted, code: link.code }, "withdrawn");
    return accept({ token, code });
  }

  return new Hono<RouteContext>()
    .post("/give", jsonHandler(seated, give))
    .post(
      "/end",
      jsonHandler(ending, async ({ code, ...asker }) => {
        const ended = await amendAs(asker, (room) => accept(endWatchLink(room, code)));
        if (!ended.ok) return ended;
        await codes.end({ kind: "watch", target: asker.room, code }, "withdrawn");
        return accept({});
      }),
    )
    .post(
      "/answer",
      jsonHandler(answering, async ({ watcher, isOurs, ...asker }) => {
        const answered = await amendAs(asker, (room) => answerWatcher(room, watcher, isOurs));
        return answered.ok ? accept({}) : answered;
      }),
    )
    .post(
      "/open",
      jsonHandler(z.object({ code: typedCode }), async ({ code }, caller) => {
        const found = await codes.find(code, caller, "watch");
        if (!found.ok) return found;
        const room = await rooms.find(found.value.target);
        if (room?.watch?.code !== found.value.code) return refuse("code-withdrawn");
        return accept({ game: room.game, room: room.id, token: tokenForCode(room.watch.token) });
      }),
    );
}
