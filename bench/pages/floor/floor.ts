// The yardstick for every page: the least that a React game can be, built and served as ours are.

import { Hono } from "hono";
import { serveStatic } from "hono/bun";
import { build } from "vite";
import { compression } from "vite-plugin-compression2";
import { control } from "../controls.ts";
import type { Route } from "../visit.ts";

const CELL = control("gridcell", /\?/);
const TAPS = 5;

export const floor: Route = {
  title: "The floor",
  address: "/",
  first: CELL,
  async play(player): Promise<void> {
    for (let tap = 0; tap < TAPS; tap++) await player.tapAndLook(CELL);
  },
  rests: true,
};

/** Builds the floor into `folder`, and serves it on loopback. */
export async function serveFloor(folder: string): Promise<Bun.Server<undefined>> {
  await build({
    configFile: false,
    root: import.meta.dirname,
    logLevel: "warn",
    // Otherwise React's development build would come in, if this process has that setting.
    define: { "process.env.NODE_ENV": '"production"' },
    build: { outDir: folder, emptyOutDir: true },
    plugins: [compression({ algorithms: ["brotliCompress"] })],
  });
  const { fetch } = new Hono().get("*", serveStatic({ root: folder, precompressed: true }));
  return Bun.serve({ hostname: "127.0.0.1", port: 0, fetch });
}
