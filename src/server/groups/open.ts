import { HOUR } from "#engine/durations.ts";
import type { ServerPart } from "../part.ts";
import { expireGroups } from "./groups.ts";
import { makeGroupRows } from "./members.ts";
import { makeGroupRoutes } from "./routes.ts";
import type { GroupService } from "./service.ts";

/** Groups on a running server. */
export function openGroups(service: GroupService): ServerPart {
  return {
    api: { group: makeGroupRoutes(service) },
    playerRows: [makeGroupRows(service)],
    tasks: [{ every: HOUR, run: (stop) => expireGroups(service, stop) }],
  };
}
