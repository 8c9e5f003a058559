import type { ServerPart } from "../part.ts";
import type { Services } from "../served-game.ts";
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
): ServerPart & { readonly turns: TurnPushes } {
  const { database, secret, report } = services;
  const { wait } = standIn ?? services;
  const subscriptions = new PushSubscriptions(database);
  const sender = new PushSender(secret, standIn?.findService ?? findKnownService);
  return {
    api: { push: makePushRoutes(subscriptions, sender) },
    playerRows: [subscriptions],
    turns: new TurnPushes({ ...tables, subscriptions, sender, wait, report }),
  };
}
