// The real server, with only the game of docs/adding-a-game.md and no built pages.
import { startServer } from "#server/server.ts";
import { servedNim } from "../../docs/nim/server/served.ts";
import { makeCommand } from "../../src/app/cli/command.ts";
import { openLog } from "../../src/app/cli/log.ts";

await makeCommand(async ({ host, port, data }) => {
  const usual = { site: "src/app/web", env: {}, log: openLog("warn") };
  const server = await startServer({ host, port, data, games: [servedNim], ...usual });
  console.log(`Nim is ready at http://localhost:${server.port}`);
}).parseAsync();
