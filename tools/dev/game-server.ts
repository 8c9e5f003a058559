// The server behind `npm run dev`. It ignores a real site's port, data folder and database, which
// may be set in the shell or in `.env`.
import { startServer } from "#server/server.ts";
import { loadEnvFile } from "../../src/app/cli/env-file.ts";
import { openLog } from "../../src/app/cli/log.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";

await loadEnvFile(process.env);
await startServer({
  host: "127.0.0.1",
  port: Number(process.argv[2]),
  data: ".dev-data",
  site: "src/app/web",
  games: SERVED_GAMES,
  // Model keys are let through, but no dataset is written to and no real puzzle is given away.
  env: { ...process.env, HF_REPO_ID: "", RUMPUS_SECRET: "", TRUST_PROXY: "" },
  log: openLog("warn"),
});
console.log("The game server is ready.");
