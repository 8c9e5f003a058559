import { HOUR, MINUTE, SECOND } from "#engine/durations.ts";
import type { SteadyTime } from "#engine/game-time.ts";
import type { Kit } from "#engine/kit.ts";
import { makeLiveEnvironment, ownSteadyTime } from "#engine/room/live-environment.ts";
import { findMachineClock } from "../clocks.ts";
import type { ServerPart } from "../part.ts";
import { PlayerSeats } from "../players/seats.ts";
import type { Services } from "../served-game.ts";
import { HEARTBEAT } from "./cluster.ts";
import { makeCodeRoutes } from "./code-routes.ts";
import { expireRooms } from "./expiry.ts";
import type { ServerEnvironment } from "./new-room.ts";
import { Rooms } from "./rooms.ts";
import { makeWatchRoutes } from "./watch-routes.ts";

interface RoomsConfig extends Pick<ServerEnvironment, "store" | "cluster" | "onTurn"> {
  readonly kits: readonly Kit[];
  readonly steadyTime?: () => SteadyTime;
}

/** Rooms on a running server, with whose their seats are, their codes and their watch links. */
export function openRooms(
  services: Services,
  { kits, steadyTime = findMachineClock() ?? ownSteadyTime, ...environment }: RoomsConfig,
): ServerPart & { readonly rooms: Rooms; readonly seats: PlayerSeats } {
  const { database, codes, log, now, runningTime, report } = services;
  const rooms = new Rooms(kits, {
    ...makeLiveEnvironment({ store: environment.store, report }),
    ...environment,
    steadyTime: () => ({ ...steadyTime(), running: runningTime() }),
    now,
    runningTime,
    codes,
    freshId: timeOrderedId,
    checkEnding: (change) => environment.store.checkEnding(change),
  });
  const seats = new PlayerSeats(services, rooms);

  async function deleteOldRooms(stop: AbortSignal): Promise<void> {
    const count = await expireRooms(database, runningTime(), stop);
    if (count > 0) log.info({ rooms: count }, "Deleted rooms that nobody had used for 90 days");
  }

  const { upkeep } = rooms;
  return {
    rooms,
    seats,
    api: {
      code: makeCodeRoutes({ codes, now, rooms, tables: seats.tables }),
      watch: makeWatchRoutes(rooms, codes),
    },
    tasks: [
      { every: environment.cluster ? HEARTBEAT : 10 * SECOND, run: () => upkeep.runDueWork() },
      { every: MINUTE, run: () => upkeep.expireCodes() },
      { every: 5 * SECOND, run: () => upkeep.resumeBots() },
      { every: HOUR, run: deleteOldRooms },
      { every: HOUR, run: () => codes.deleteEnded() },
    ],
  };
}

/**
 * An ID for a room or a table. It begins with the time, so that the rows of games in progress are
 * adjacent and a commit writes few pages. It is guessable, so never use it as a secret.
 */
function timeOrderedId(): string {
  return Date.now().toString(16).padStart(11, "0") + crypto.randomUUID().slice(-9);
}
