import { ECDH } from "node:crypto";
import { Hono } from "hono";
import * as z from "zod/mini";
import type { PushStatus } from "#engine/api/push.ts";
import { accept, refuse } from "#engine/result.ts";
import { jsonHandler } from "../http/responses.ts";
import { playerHandler, visitorHandler } from "../players/visitor.ts";
import type { RouteContext } from "../served-game.ts";
import type { PushSender } from "./sender.ts";
import type { PushSubscriptions } from "./subscriptions.ts";
import { contactFor } from "./vapid.ts";

/** Microsoft's are the longest, at under 1,000 characters. */
const LONGEST_ENDPOINT = 2048;

const subscribing = z.object({
  endpoint: z.string().check(z.maxLength(LONGEST_ENDPOINT)),
  /** In base64url: an uncompressed point of 65 bytes, and a secret of 16. */
  keys: z.object({
    p256dh: z.string().check(z.regex(/^B[\w-]{86}=?$/), z.refine(isOnCurve)),
    auth: z.string().check(z.regex(/^[\w-]{22}(==)?$/)),
  }),
  serverKey: z.string(),
  language: z.string().check(z.regex(/^[a-z]{2}$/)),
});

/** The routes under `/api/push`. Each concerns only the device that asks. */
export function makePushRoutes(
  subscriptions: PushSubscriptions,
  { serverKey, findService }: Pick<PushSender, "serverKey" | "findService">,
): Hono<RouteContext> {
  return new Hono<RouteContext>()
    .post(
      "/status",
      visitorHandler(z.object({}), async (_, device) => {
        const row = device && (await subscriptions.ofDevice(device.id));
        return accept({
          serverKey,
          hasPlayer: device !== undefined,
          subscription: row && {
            endpoint: row.endpoint,
            language: row.language,
            serverKey: row.server_key,
          },
        } satisfies PushStatus);
      }),
    )
    .post("/subscribe", (context, next) =>
      jsonHandler(subscribing, async (body, { visitor, quota }) => {
        const { endpoint, keys, language } = body;
        if (!findService(endpoint)) return refuse("unknown-push-service");
        if (body.serverKey !== serverKey) return refuse("old-server-key");
        const device = await visitor.ensureDevice();
        if (!device.ok) return device;
        const contact = contactFor(context.req.header("Origin"));
        const { id, player } = device.value;
        const row = { device: id, player, endpoint, ...keys, language, contact };
        const charged = await quota.chargeRecord(row);
        if (!charged.ok) return charged;
        await subscriptions.save({ ...row, server_key: serverKey });
        return accept({});
      })(context, next),
    )
    .post(
      "/unsubscribe",
      playerHandler(z.object({}), async (_, device) => {
        await subscriptions.unlink(device);
        return accept({});
      }),
    );
}

function isOnCurve(point: string): boolean {
  try {
    ECDH.convertKey(Buffer.from(point, "base64url"), "prime256v1");
    return true;
  } catch {
    return false;
  }
}
