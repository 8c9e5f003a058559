import { Hono } from "hono";
import type { Kit } from "#engine/kit.ts";
import { simplePolicy } from "#engine/policy.ts";
import { respond } from "#server/http/responses.ts";
import type { OpenGame, RouteContext, ServedGame } from "#server/served-game.ts";
import { game, type Pile } from "../rules/game.ts";

const kit: Kit<null, Pile> = {
  game,
  policy: simplePolicy({ fewest: 2, most: 2 }),
  bot: () => async (pile) => ({ move: pile.left % 4 || 1 }),
};
const plan = { options: null, places: [{ kind: "bot", name: "Nimrod", bot: "perfect" }] } as const;

const routes: OpenGame["routes"] = (rooms) =>
  new Hono<RouteContext>().post("/new", async (context) =>
    respond(context, await rooms.create(kit, { ...context.env, name: "You" }, plan)),
  );

export const servedNim: ServedGame = { id: game.id, open: () => ({ kit, routes }) };
