import type { Browser, Page } from "playwright-core";
import { type StaticOptions, type StaticServer, serveStatic } from "../static-server.ts";

export const PHONE = { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true };

/** Measures a first visit to a static host, on a phone that is not slowed. */
export async function visitStatically<Figures>(
  browser: Browser,
  options: StaticOptions,
  measure: (page: Page, server: StaticServer) => Promise<Figures>,
): Promise<Figures> {
  const server = serveStatic(options);
  const page = await browser.newPage(PHONE);
  try {
    return await measure(page, server);
  } finally {
    await page.close();
    await server.stop();
  }
}
