// `npm run dev`: Vite serves the pages, and passes the rest on to a game server of its own.
import { fileURLToPath } from "node:url";
import { mergeConfig, type Plugin, type UserConfig } from "vite";
import { common } from "../../vite.config.ts";
import { freePort } from "../free-port.ts";

/** Not the port of `npm start`, so that a browser keeps the two sites' data apart. */
const PORT = 8109;
const GAME_SERVER = fileURLToPath(new URL("game-server.ts", import.meta.url));

/** Runs for as long as Vite does, and restarts whenever a file that it imports changes. */
function gameServer(): Plugin {
  const port = freePort();
  // As an object, a target leaves the Host header alone, which a socket's Origin must match.
  const proxy = { "^/(api/|ws$|healthz$)": { target: `http://127.0.0.1:${port}`, ws: true } };
  return {
    name: "game-server",
    config: () => ({ server: { proxy } }),
    configureServer({ httpServer }): void {
      const flags = ["--watch", "--no-clear-screen", "--no-orphans"];
      const server = Bun.spawn([process.execPath, ...flags, GAME_SERVER, `${port}`], {
        stdout: "inherit",
      });
      httpServer?.once("close", () => server.kill());
    },
  };
}

export default mergeConfig(common, {
  root: "src/app/web",
  clearScreen: false,
  server: { port: PORT },
  plugins: [gameServer()],
} satisfies UserConfig);
