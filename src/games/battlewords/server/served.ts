import type { OpenGame, ServedGame, Services } from "#server/served-game.ts";
import { recordEnding } from "./attempts.ts";
import { makeCommands } from "./commands/commands.ts";
import { publicOrigin } from "./hub/hub-settings.ts";
import { startMirror } from "./hub/mirror.ts";
import { kit } from "./kit.ts";
import type { Office } from "./office.ts";
import { previewOf } from "./preview.ts";
import { makeRoutes } from "./routes.ts";
import { booksIn, MIGRATIONS } from "./tables.ts";

function open(services: Services): OpenGame {
  const { database, secret, env, now } = services;
  const books = booksIn(database);
  const origin = publicOrigin(env);
  const mirror = startMirror(services, books);
  const office: Office = { books, secret, now, origin, elsewhere: mirror };
  return {
    kit,
    routes: (rooms) => makeRoutes(office, rooms),
    onEnding: (room, transaction) => recordEnding(booksIn(transaction), room, now()),
    preview: (link) => previewOf(office, link),
    stop: mirror?.stop,
  };
}

export const servedBattleWords: ServedGame = {
  id: kit.game.id,
  migrations: MIGRATIONS,
  commands: makeCommands,
  open,
};
