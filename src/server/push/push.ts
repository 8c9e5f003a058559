import type { Hono } from "hono";
import type { RouteContext, Services } from "../served-game.ts";
import { makePushRoutes } from "./routes.ts";
import { PushSender } from "./sender.ts";
import { type FindService, findKnownService } from "./services.ts";
import { PushSubscriptions } from "./subscriptions.ts";
import { type TableSources, TurnPushes } from "./turns.ts";

/** For tests: what takes the place of the real push services. No flag or setting leads to it. */
export interface PushStandIn extends Pick<Services, "wait"> {
  readonly findService: FindService;
}

/** Web Push on a running server: its routes, and what rooms announce their turns to. */
export function openPush(
  services: Services,
  tables: TableSources,
  standIn?: PushStandIn,
): { routes: Hono<RouteContext>; turns: TurnPushes } {
  const { database, players, secret, report } = services;
  const { wait } = standIn ?? services;
  const subscriptions = new PushSubscriptions(database);
  players.register(subscriptions);
  const sender = new PushSender(secret, standIn?.findService ?? findKnownService);
  return {
    routes: makePushRoutes(subscriptions, sender),
    turns: new TurnPushes({ ...tables, subscriptions, sender, wait, report }),
  };
}
