import type { Browser, Page } from "playwright-core";
import { type Hosting, hostStatically, type StaticHost } from "../static-host.ts";

export const PHONE = { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true };

/** Measures a first visit to a static host, on a phone that is not slowed. */
export async function visitStatically<Figures>(
  browser: Browser,
  hosting: Hosting,
  measure: (page: Page, host: StaticHost) => Promise<Figures>,
): Promise<Figures> {
  const host = hostStatically(hosting);
  const page = await browser.newPage(PHONE);
  try {
    return await measure(page, host);
  } finally {
    await page.close();
    await host.stop();
  }
}
