import type { Page } from "playwright-core";
import type { StaticServer } from "../static-server.ts";
import { playUntil } from "./player.ts";

export interface Loading {
  readonly javascriptBytes: number;
  readonly playableMillis: number;
}

/** A first visit, tapping straight through to a dealt hand whose pictures have all arrived. */
export async function measureLoading(page: Page, server: StaticServer): Promise<Loading> {
  // Resource timings would miss a script that is still on its way.
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(server.url, { waitUntil: "commit" });
  await page.evaluate(playUntil, { goal: "first-turn" as const, pause: 20 });
  const playableMillis = await page.evaluate(async () => {
    await Promise.all([...document.images].map((image) => image.decode().catch(() => {})));
    return performance.now();
  });
  return { javascriptBytes: await javascriptSent(page, server, asked), playableMillis };
}

/** The service worker's script counts. What it stores for later, the page has not had to load. */
async function javascriptSent(
  page: Page,
  server: StaticServer,
  asked: readonly string[],
): Promise<number> {
  const names = new Set([...asked.map((url) => url.slice(server.url.length)), "sw.js"]);
  await page.evaluate(() => navigator.serviceWorker.ready);
  return [...names]
    .filter((name) => name.endsWith(".js"))
    .reduce((sum, name) => sum + (server.sent.get(name) ?? 0), 0);
}
