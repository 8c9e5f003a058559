import type { OpenGame, ServedGame, Services } from "#server/served-game.ts";
import { recordEnding } from "./attempts.ts";
import { kit } from "./kit.ts";
import type { Office } from "./office.ts";
import { previewOf } from "./preview.ts";
import { makeRoutes } from "./routes.ts";
import { booksIn, MIGRATIONS } from "./tables.ts";

function open({ database, secret, now }: Services): OpenGame {
  const office: Office = { books: booksIn(database), secret, now };
  return {
    kit,
    routes: (rooms) => makeRoutes(office, rooms),
    onEnding: (room, transaction) => recordEnding(booksIn(transaction), room, now()),
    preview: (link) => previewOf(office, link),
  };
}

export const servedBattleWords: ServedGame = { id: kit.game.id, migrations: MIGRATIONS, open };
