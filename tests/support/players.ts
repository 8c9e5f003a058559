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
        body: JSON.stringify(body),
      });
      browser.setCookies = response.headers.getSetCookie();
      for (const cookie of browser.setCookies.map((line) => Bun.Cookie.parse(line))) {
        if (cookie.isExpired()) browser.cookies.delete(cookie.name);
        else browser.cookies.set(cookie.name, cookie.value);
      }
      return { status: response.status, ...(await response.json()) };
    },
    overview: async () => (await browser.post("player/overview")).player,
    /** Opens one of its player's seats with nothing but the cookie. */
    sitAt: async ({ room, seat }) =>
      openSocket(browser.server, await browser.post("player/ticket", { room, seat })),
  };
  return browser;
}
