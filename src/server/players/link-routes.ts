import { type Handler, Hono } from "hono";
import * as z from "zod/mini";
import { parseCode } from "#engine/api/code.ts";
import type { KeyPreview } from "#engine/api/device.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { typedCode } from "../codes.ts";
import { jsonHandler } from "../http/responses.ts";
import type { Caller, RouteContext, Services } from "../served-game.ts";
import type { Copies } from "./copies.ts";
import { describeTarget } from "./devices.ts";
import type { Links } from "./links.ts";
import type { Device } from "./players.ts";
import { playerHandler, visitorHandler } from "./visitor.ts";

const withCode = z.object({ code: typedCode });
const withKey = z.object({ key: z.string().check(z.maxLength(100)) });

/** The routes under `/api/link`, by which a browser becomes a player that exists. */
export function makeLinkRoutes(
  links: Links,
  copies: Copies,
  { players, database }: Pick<Services, "players" | "database">,
): Hono<RouteContext> {
  /** A step that has been overtaken changes nothing, so the page then asks how things stand. */
  function stepHandler(step: "confirm" | "agree" | "cancel"): Handler<RouteContext> {
    return playerHandler(withCode, async ({ code }, device) => {
      const done = await links[step](parseCode(code) ?? "", device);
      return done.ok ? accept({}) : done;
    });
  }

  async function previewKey(file: Device, { visitor }: Caller): Promise<Result<KeyPreview>> {
    const device = await visitor.deviceIfAny();
    if (!device.ok) return device;
    if (device.value?.player === file.player) return accept({ kind: "already-linked" });
    const target = await describeTarget(database, file.player);
    const keepsCopy = (await copies.choiceOf(file.player)) === "on";
    return accept({ kind: device.value ? "merge" : "link", target, keepsCopy });
  }

  async function linkByKey(file: Device, { visitor }: Caller): Promise<Result<object>> {
    const device = await visitor.ensureDevice();
    if (!device.ok) return device;
    const merged = await players.merge(device.value.id, file.id);
    if (merged.ok) return accept({});
    return merged.refusal.code === "no-player" ? refuse("no-such-key") : merged;
  }

  function keyHandler(
    handle: (file: Device, caller: Caller) => Promise<Result<object>>,
  ): Handler<RouteContext> {
    return jsonHandler(withKey, async ({ key }, caller) => {
      const file = await players.findDevice(key, "file");
      return file ? handle(file, caller) : refuse("no-such-key");
    });
  }

  return new Hono<RouteContext>()
    .post(
      "/offer",
      jsonHandler(z.object({}), async (_, { visitor, quota }) => {
        const device = await visitor.ensureDevice();
        if (!device.ok) return device;
        const charged = await quota.chargeRecord({});
        return charged.ok ? links.offer(device.value) : charged;
      }),
    )
    .post(
      "/offered",
      visitorHandler(z.object({}), async (_, device) =>
        accept({ offer: device && (await links.offerOf(device)) }),
      ),
    )
    .post(
      "/look",
      jsonHandler(withCode, ({ code }, caller) => links.look(code, caller)),
    )
    .post(
      "/ask",
      jsonHandler(withCode, ({ code }, caller) => links.ask(code, caller)),
    )
    .post("/confirm", stepHandler("confirm"))
    .post("/agree", stepHandler("agree"))
    .post("/cancel", stepHandler("cancel"))
    .post("/preview-key", keyHandler(previewKey))
    .post("/use-key", keyHandler(linkByKey));
}
