// The real server for tests of screens, which need no build. It also has the guide's game, Nim.
import { startServer } from "#server/server.ts";
import { servedNim } from "../../docs/nim/server/served.ts";
import { makeCommand } from "../../src/app/cli/command.ts";
import { openLog } from "../../src/app/cli/log.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";

await makeCommand(async ({ host, port, data }) => {
  const usual = { site: "src/app/web", env: {}, log: openLog("warn") };
  const server = await startServer({
    host,
    port,
    data,
    games: [...SERVED_GAMES, servedNim],
    ...usual,
  });
  console.log(`Rumpus is ready at http://localhost:${server.port}`);
}).parseAsync();
