import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import type { Browser, Page } from "playwright-core";
import { startServer } from "#server/server.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";

const SITE = "dist";

/** Gzipped bytes of JavaScript that a first visit loads before its first guess, for each way in. */
export interface WaysIn {
  readonly host: number;
  readonly invited: number;
  readonly ai: number;
}

export interface Weights {
  readonly plain: WaysIn;
  readonly withNumberLine: WaysIn;
}

/** Each way is taken at its heaviest: from the home page, and with the QR code. */
export async function measureNumberWarmer(browser: Browser): Promise<Weights> {
  const data = await mkdtemp(join(tmpdir(), "rumpus-bench-"));
  const place = { host: "127.0.0.1", port: 0, data, site: SITE };
  const log = pino({ level: "error" });
  const server = await startServer({ ...place, games: SERVED_GAMES, env: {}, log });
  const visit = (): Promise<Page> =>
    browser.newPage({ baseURL: `http://127.0.0.1:${server.port}` });
  try {
    const [host, invited, ai] = [await visit(), await visit(), await visit()];
    await startFromHome(host, "Host a game");
    await press(host, "Generate game ID");
    await host.getByRole("img", { name: /QR/ }).waitFor();
    await invited.goto(await host.getByRole("textbox").inputValue());
    await invited.getByRole("textbox", { name: "Your name" }).fill("Ben");
    await press(invited, "START GAME");
    await press(host, "START GAME");

    await startFromHome(ai, "Play an AI");
    await ai.getByRole("radio", { name: /^Sparky/ }).check();
    await press(ai, "START GAME");

    const weighOnceShown = async (text: RegExp): Promise<WaysIn> => {
      for (const page of [host, invited, ai]) await page.getByText(text).first().waitFor();
      return { host: await weigh(host), invited: await weigh(invited), ai: await weigh(ai) };
    };
    const plain = await weighOnceShown(/Your turn!|is guessing/);
    for (const page of [host, ai]) await page.getByRole("switch", { name: "Number line" }).click();
    return { plain, withNumberLine: await weighOnceShown(/^Still possible/) };
  } finally {
    await server.stop();
    await rm(data, { recursive: true });
  }
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

async function startFromHome(page: Page, way: string): Promise<void> {
  await page.goto("/");
  await page.getByRole("link", { name: /Number Warmer/ }).click();
  await page.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await page.getByRole("radio", { name: way }).check();
  await press(page, "START GAME");
}

/** Scripts fetched in the background count, and so does the service worker's own. */
async function weigh(page: Page): Promise<number> {
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
  );
  const scripts = [...new Set([...fetched, "/sw.js"])].filter((path) => path.endsWith(".js"));
  const files = await Promise.all(scripts.map((path) => Bun.file(join(SITE, path)).bytes()));
  return files.reduce((sum, file) => sum + Bun.gzipSync(file).length, 0);
}
