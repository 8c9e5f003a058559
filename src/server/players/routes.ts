import { Hono } from "hono";
import * as z from "zod/mini";
import type { ClaimOutcome } from "#engine/api/player.ts";
import { playerName } from "#engine/name.ts";
import { accept, refuse } from "#engine/result.ts";
import { ticket } from "#engine/room/messages.ts";
import { STAGES } from "#engine/room/summary.ts";
import { jsonHandler } from "../http/responses.ts";
import type { RouteContext } from "../served-game.ts";
import type { Players } from "./players.ts";
import type { PlayerSeats } from "./seats.ts";
import { playerHandler } from "./visitor.ts";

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
  return new Hono<RouteContext>()
    .post(
      "/overview",
      // Having no player is no error, since every newcomer's home page asks.
      jsonHandler(z.object({}), async (_, { visitor }) => {
        const device = await visitor.device();
        if (device.ok) return accept({ player: await players.describe(device.value) });
        return device.refusal.code === "no-player" ? accept({}) : device;
      }),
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
      jsonHandler(claims, async ({ tickets }, { visitor }) => {
        const device = await visitor.ensureDevice();
        if (!device.ok) return device;
        const outcomes: ClaimOutcome[] = [];
        for (const each of tickets) {
          const claimed = await seats.claim(device.value, each);
          if (!claimed.ok && claimed.refusal.code === "not-saved") return claimed;
          if (claimed.ok) outcomes.push("yours");
          else outcomes.push(claimed.refusal.code === "not-yours" ? "not-yours" : "no-seat");
        }
        return accept({ outcomes });
      }),
    )
    .post(
      "/seats",
      jsonHandler(z.pick(ticket, { room: true }), async ({ room }, { visitor }) => {
        const device = await visitor.device();
        if (device.ok)
          return accept({ seats: await seats.tables.inRoom(device.value.player, room) });
        return device.refusal.code === "no-player" ? accept({ seats: [] }) : device;
      }),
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
      jsonHandler(z.object({}), async (_, { visitor }) => {
        const device = await visitor.device();
        if (device.ok) return accept({ devices: await players.listDevices(device.value) });
        return device.refusal.code === "no-player" ? accept({ devices: [] }) : device;
      }),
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
