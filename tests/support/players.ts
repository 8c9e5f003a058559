import { expect } from "vitest";
import { openSocket } from "./wire.ts";

/**
 * A browser as the server sees it: it sends its page's Origin, and keeps the cookies that it is
 * given. Set `server` to move it to another server of the same site.
 */
export function fakeBrowser(server, headers = {}) {
  const browser = {
    server,
    cookies: new Bun.CookieMap(),
    /** Posts to `/api/PATH`, and gives the answer's fields beside its `status`. */
    async post(path, body = {}, extraHeaders = {}) {
      const { url } = browser.server;
      const Cookie = [...browser.cookies].map((pair) => pair.join("=")).join("; ");
      const response = await fetch(`${url}/api/${path}`, {
        method: "POST",
        headers: { Origin: url, Cookie, ...headers, ...extraHeaders },
        body: typeof body === "string" ? body : JSON.stringify(body),
      });
      browser.setCookies = response.headers.getSetCookie();
      for (const cookie of browser.setCookies.map((line) => Bun.Cookie.parse(line))) {
        if (cookie.isExpired()) browser.cookies.delete(cookie.name);
        else browser.cookies.set(cookie.name, cookie.value);
      }
      return { status: response.status, ...(await response.json()) };
    },
    overview: async () => (await browser.post("player/overview")).player,
    devices: async () => (await browser.post("player/devices")).devices,
    /** Unlinks another of its player's browsers, or itself. */
    async unlink(other = browser) {
      const { id } = (await other.devices()).find(({ isThisOne }) => isThisOne);
      return browser.post("player/unlink", { device: id });
    },
    /** Opens one of its player's seats with nothing but the cookie. */
    sitAt: async ({ room, seat }) =>
      openSocket(browser.server, await browser.post("player/ticket", { room, seat })),
  };
  return browser;
}

/** Makes a browser the same player as the first, by a code. A player that it had is merged in. */
export async function linkedBrowser(first, second = fakeBrowser(first.server)) {
  const { code } = await first.post("link/offer");
  await second.post("link/ask", { code });
  await first.post("link/confirm", { code });
  await second.post("link/agree", { code });
  expect(await second.post("link/look", { code })).toMatchObject({ stage: "linked" });
  return second;
}
