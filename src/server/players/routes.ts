import { Hono } from "hono";
import * as z from "zod/mini";
import type { ClaimOutcome } from "#engine/api/player.ts";
import { playerName } from "#engine/name.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { type Ticket, ticket } from "#engine/room/messages.ts";
import { STAGES } from "#engine/room/summary.ts";
import { jsonHandler } from "../http/responses.ts";
import { type Quota, ROOM_BYTES } from "../limits/quota.ts";
import type { RouteContext } from "../served-game.ts";
import type { Device, Players } from "./players.ts";
import type { PlayerSeats } from "./seats.ts";
import { playerHandler, visitorHandler } from "./visitor.ts";

/** As many as a browser keeps. */
const MOST_CLAIMS = 50;

const claims = z.object({
  tickets: z.array(ticket).check(z.minLength(1), z.maxLength(MOST_CLAIMS)),
});

/** Without an ID, it is the device that asks. */
const anotherDevice = z.object({ device: z.optional(z.string().check(z.maxLength(64))) });

const seatAddress = z.omit(ticket, { token: true });
const dismissal = z.extend(seatAddress, {
  stage: z.enum(STAGES),
  table: z.optional(ticket.shape.room),
});

/** The routes under `/api/player`. */
export function makePlayerRoutes(players: Players, seats: PlayerSeats): Hono<RouteContext> {
  function overview(device: Device, quota: Quota): Promise<Result<object>> {
    return quota.meter(
      async () => accept({ player: await players.describe(device) }),
      ({ player }) => player.tables.length * ROOM_BYTES,
    );
  }

  async function claimAll(device: Device, tickets: readonly Ticket[]): Promise<Result<object>> {
    const outcomes: ClaimOutcome[] = [];
    for (const each of tickets) {
      const claimed = await seats.claim(device, each);
      if (!claimed.ok && claimed.refusal.code === "not-saved") return claimed;
      if (claimed.ok) outcomes.push("yours");
      else outcomes.push(claimed.refusal.code === "not-yours" ? "not-yours" : "no-seat");
    }
    return accept({ outcomes });
  }

  return new Hono<RouteContext>()
    .post(
      "/overview",
      // Having no player is no error, since every newcomer's home page asks.
      visitorHandler(z.object({}), async (_, device, { quota }) =>
        device ? overview(device, quota) : accept({}),
      ),
    )
    .post(
      "/rename",
      playerHandler(z.object({ name: playerName }), async ({ name }, { player }) => {
        await players.rename(player, name);
        return accept({ name });
      }),
    )
    .post(
      "/claim",
      jsonHandler(claims, async ({ tickets }, { visitor, quota }) => {
        const device = await visitor.ensureDevice();
        if (!device.ok) return device;
        return quota.meter(
          () => claimAll(device.value, tickets),
          () => tickets.length * ROOM_BYTES,
        );
      }),
    )
    .post(
      "/seats",
      visitorHandler(z.pick(ticket, { room: true }), async ({ room }, device) =>
        accept({ seats: device ? await seats.tables.inRoom(device.player, room) : [] }),
      ),
    )
    .post(
      "/dismiss",
      playerHandler(dismissal, async (table, { player }) => {
        await seats.tables.dismiss(player, table);
        return accept({});
      }),
    )
    .post(
      "/ticket",
      playerHandler(seatAddress, (seat, device) => seats.ticketFor(device, seat)),
    )
    .post(
      "/devices",
      visitorHandler(z.object({}), async (_, device) =>
        accept({ devices: device ? await players.listDevices(device) : [] }),
      ),
    )
    .post(
      "/unlink",
      jsonHandler(anotherDevice, async ({ device: other }, { visitor }) => {
        if (other === undefined) return visitor.leave("unlink");
        const device = await visitor.device();
        if (!device.ok) return device;
        if (other === device.value.id) return visitor.leave("unlink");
        const isTheirs = (await players.listDevices(device.value)).some(({ id }) => id === other);
        return isTheirs ? accept(await players.unlink(other)) : refuse("no-such-device");
      }),
    )
    .post(
      "/erase",
      jsonHandler(z.object({}), (_, { visitor }) => visitor.leave("erase")),
    )
    .post(
      "/export",
      playerHandler(z.object({}), async (_, device, { quota }) => {
        const charged = await quota.chargeRecord({});
        if (!charged.ok) return charged;
        const player = await players.export(device);
        const key = await players.makeFileKey(device);
        return key.ok ? accept({ player, key: key.value }) : key;
      }),
    );
}
