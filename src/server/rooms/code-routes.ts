import { Hono } from "hono";
import * as z from "zod/mini";
import type { Kit } from "#engine/kit.ts";
import { playerName } from "#engine/name.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import { openSeat } from "#engine/room/seating/seats.ts";
import { makeInviteDetails } from "#engine/room/snapshot.ts";
import { typedCode } from "../codes.ts";
import { jsonHandler, nameCheckingHandler } from "../http/responses.ts";
import type { TableList } from "../players/tables.ts";
import type { Caller, RouteContext, Services } from "../served-game.ts";
import type { Rooms } from "./rooms.ts";

const tableCode = z.object({ game: z.string().check(z.maxLength(64)), code: typedCode });
const joining = z.extend(tableCode, {
  name: playerName,
  avatar: z.optional(z.string().check(z.maxLength(32))),
});

interface Dependencies extends Pick<Services, "codes" | "now"> {
  readonly rooms: Rooms;
  readonly tables: TableList;
}

interface Found {
  readonly kit: Kit;
  readonly room: RoomRecord;
}

/** The routes under `/api/code`: where any code leads, and taking a seat by a table's code. */
export function makeCodeRoutes(dependencies: Dependencies): Hono<RouteContext> {
  const { codes, now, rooms, tables } = dependencies;

  async function findRoom(id: string, game?: string): Promise<Result<Found>> {
    const room = await rooms.find(id);
    const kit = rooms.kitOf(room);
    const isFound = room && kit && (game === undefined || game === room.game);
    return isFound ? accept({ kit, room }) : refuse("no-such-code");
  }

  async function findByCode(
    { game, code }: z.infer<typeof tableCode>,
    caller: Caller,
  ): Promise<Result<Found>> {
    const found = await codes.find(code, caller, "table");
    return found.ok ? findRoom(found.value.target, game) : found;
  }

  /** Refuses unless the room has a seat for the caller: an open one, or one that is theirs. */
  async function checkTable(id: string, { visitor }: Caller): Promise<Result<unknown>> {
    const found = await findRoom(id);
    if (!found.ok) return found;
    const seat = openSeat(found.value.room);
    if (seat.ok) return seat;
    const device = await visitor.device();
    return device.ok && (await tables.inRoom(device.value.player, id)).length > 0 ? device : seat;
  }

  return new Hono<RouteContext>()
    .post(
      "/find",
      jsonHandler(z.object({ code: typedCode }), async (body, caller) => {
        const found = await codes.find(body.code, caller);
        if (!found.ok) return found;
        const { kind, target, path, code } = found.value;
        const usable = kind === "table" ? await checkTable(target, caller) : found;
        return usable.ok ? accept({ path: `${path}/${code}` }) : usable;
      }),
    )
    .post(
      "/invitation",
      // The room's ID opens nothing. With it, a page can offer a seat that it has there already.
      jsonHandler(tableCode, async (body, caller) => {
        const found = await findByCode(body, caller);
        if (!found.ok) return found;
        const { kit, room } = found.value;
        const seat = openSeat(room);
        if (!seat.ok) return refuse(seat.refusal.code, { room: room.id });
        // A code can be guessed, so it does not say who is there.
        return accept({ ...makeInviteDetails(kit, room, now()), places: [], room: room.id });
      }),
    )
    .post(
      "/join",
      nameCheckingHandler(joining, async ({ name, avatar, ...body }, caller) => {
        const found = await findByCode(body, caller);
        if (!found.ok) return found;
        const { kit, room } = found.value;
        const { id, invite } = room;
        if (invite === undefined) return refuse(room.table ? "table-started" : "table-full");
        return rooms.joinByInvite(kit, { ...caller, name, avatar }, { room: id, invite });
      }),
    );
}
