import type { Logger } from "pino";
import type { Millis } from "#engine/game.ts";
import { makeLiveHost, wait } from "#engine/live-host.ts";
import { startChore } from "./chore.ts";
import { openStorage } from "./database/open.ts";
import type { Whereabouts } from "./database/storage.ts";
import { DatabaseStore } from "./database-store.ts";
import { expireRooms } from "./expiry.ts";
import { keepInStep } from "./keep-in-step.ts";
import { listen } from "./listen.ts";
import { Rooms } from "./rooms.ts";
import { HEARTBEAT, Roster } from "./roster.ts";
import { makeRoutes } from "./routes.ts";
import { findSecret } from "./secret.ts";
import type { Environment, ServedGame } from "./served-game.ts";
import { timelyId } from "./tokens.ts";

export interface ServerSettings extends Whereabouts {
  readonly host: string;
  readonly port: number;
  /** The folder of built pages. */
  readonly site: string;
  readonly games: readonly ServedGame[];
  /** Where the secret and the games' own settings are read from. */
  readonly env: Environment;
  readonly log: Logger;
  readonly now?: () => Millis;
}

export interface RunningServer {
  readonly port: number;
  stop(): Promise<void>;
}

const MINUTE: Millis = 60_000;

/** Throws a `StartError` for what the host can put right. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { site, env, log, now = Date.now } = settings;
  const report = (error: unknown): undefined => void log.error(error);
  // Parts stop in the reverse of this order, at the end or as soon as one fails to start.
  await using parts = new AsyncDisposableStack();

  const storage = await openStorage(settings, settings.games);
  const { database } = storage;
  parts.defer(() => database.destroy());

  const services = { database, ...(await findSecret(database, env, log)), env, log, now, wait };
  const games = settings.games.map((game) =>
    parts.adopt(game.open(services), (open) => open.stop?.()),
  );

  const store = new DatabaseStore(storage, games, now);
  const fleet = storage.listen && new Roster(database);
  const host = { ...makeLiveHost({ store, report }), store, now, fleet, freshId: timelyId };
  const rooms = new Rooms(
    games.map(({ kit }) => kit),
    host,
  );
  if (fleet) parts.defer(await keepInStep(storage, rooms, fleet, report));
  parts.defer(() => rooms.settled());
  parts.defer(startChore(fleet ? HEARTBEAT : MINUTE / 6, () => rooms.tend(), report));
  parts.defer(startChore(MINUTE, () => rooms.sweep(), report));
  parts.defer(startChore(60 * MINUTE, (stop) => expireRooms(database, now(), stop), report));

  const routes = makeRoutes({ games, rooms, store, site, env, report });
  const server = listen(settings, { routes, rooms, report });
  parts.defer(server.stop);

  const running = parts.move();
  return { port: server.port, stop: () => running.disposeAsync() };
}
