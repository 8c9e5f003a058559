import { expect, test } from "vitest";
import { readProxies } from "./config.ts";
import { clientAddress, isFromOwnPage, withForwardedOrigin } from "./proxy.ts";

test.each([
  [0, "203.0.113.9", "10.0.0.1"],
  [1, undefined, "10.0.0.1"],
  [1, "203.0.113.9", "203.0.113.9"],
  [1, "192.0.2.66, 203.0.113.9", "203.0.113.9"],
  [2, "192.0.2.66,203.0.113.9 , 10.0.0.2", "203.0.113.9"],
  [3, "203.0.113.9", "203.0.113.9"],
  [1, "203.0.113.9:4711", "203.0.113.9"],
  [1, "::ffff:203.0.113.9", "203.0.113.9"],
  [1, "2001:DB8:0:7:aaaa:bbbb:cccc:dddd", "2001:db8:0:7::/64"],
  [1, "[2001:db8:0:7::1]:4711", "2001:db8:0:7::/64"],
  [1, "fe80::1%eth0", "fe80::/64"],
  [1, "203.0.113.9, unknown", "10.0.0.1"],
  [1, "", "10.0.0.1"],
])("behind %i proxies, X-Forwarded-For %j counts as %s", (proxies, forwarded, address) => {
  const headers = new Headers(forwarded === undefined ? {} : { "X-Forwarded-For": forwarded });
  expect(clientAddress(headers, "10.0.0.1", proxies)).toBe(address);
});

const SPACE = { SPACE_ID: "me/den" };

test.each([
  [{}, "127.0.0.1", "203.0.113.9", "203.0.113.9"],
  [{}, "::1", "192.0.2.66, 203.0.113.9", "203.0.113.9"],
  [{}, "::ffff:127.0.0.1", "192.168.1.7", "192.168.1.7"],
  [{}, "127.0.0.1", "192.0.2.66, 203.0.113.9, 127.0.0.1", "203.0.113.9"],
  [{}, "127.0.0.1", "192.0.2.66, unknown", "127.0.0.1"],
  [{}, "127.0.0.1", "", "127.0.0.1"],
  [{}, "192.168.1.7", "192.0.2.66", "192.168.1.7"],
  [{}, "203.0.113.9", "192.0.2.66, 127.0.0.1", "203.0.113.9"],
  [{}, "fe80::1%eth0", "192.0.2.66", "fe80::/64"],
  [SPACE, "10.16.3.80", "192.0.2.66, 203.0.113.9", "203.0.113.9"],
  [SPACE, "::ffff:10.16.3.80", "192.0.2.66, 203.0.113.9, 10.20.0.4", "203.0.113.9"],
  [SPACE, "203.0.113.9", "192.0.2.66", "203.0.113.9"],
  [{ ...SPACE, TRUST_PROXY: "0" }, "10.16.3.80", "203.0.113.9", "10.16.3.80"],
  [{ ...SPACE, TRUST_PROXY: "2" }, "10.16.3.80", "203.0.113.9, 198.51.100.1", "203.0.113.9"],
])("with %j, a call from %s that forwards %j counts as %s", (env, peer, forwarded, address) => {
  const headers = new Headers({ "X-Forwarded-For": forwarded });
  expect(clientAddress(headers, peer, readProxies(env))).toBe(address);
});

test.each([
  [{}, "http://inside:3000"],
  [{ "X-Forwarded-Proto": "HTTPS" }, "https://inside:3000"],
  [{ "X-Forwarded-Proto": "https, http", "X-Forwarded-Host": "a.test, b" }, "https://a.test"],
  [{ "X-Forwarded-Proto": "javascript", "X-Forwarded-Host": "a.test/api" }, "http://a.test"],
  [{ "X-Forwarded-Host": "no such host" }, "http://inside:3000"],
])("with %j, the player asked for %s", async (headers, origin) => {
  const sent = new Request("http://inside:3000//a?b=c", { method: "POST", headers, body: "hi" });
  const asked = withForwardedOrigin(sent);
  expect([asked.url, await asked.text()]).toEqual([`${origin}//a?b=c`, "hi"]);
});

test.each([
  ["a program", { Host: "a.test" }, true],
  ["a home network", { Origin: "http://den.local:3000", Host: "Den.local:3000" }, true],
  ["IPv6", { Origin: "http://[::1]:3000", Host: "[::1]:3000" }, true],
  ["Caddy", { Origin: "https://a.test", Host: "a.test" }, true],
  ["nginx's $host", { Origin: "https://a.test:8443", Host: "a.test" }, true],
  ["$host:$server_port", { Origin: "https://a.test", Host: "a.test:443" }, true],
  ["Apache", { Origin: "https://a.test", Host: "inside", "X-Forwarded-Host": "a.test" }, true],
  ["an allowed origin", { Origin: "https://friend.test", Host: "a.test" }, true],
  ["another site", { Origin: "https://b.test", Host: "a.test" }, false],
  ["a longer name", { Origin: "https://a.test.b.test", Host: "a.test" }, false],
  ["another port", { Origin: "http://localhost:8080", Host: "localhost:3000" }, false],
  ["a sandboxed frame", { Origin: "null", Host: "null" }, false],
])("a socket from %s, with %j, is let in: %s", (_, headers, isLetIn) => {
  expect(isFromOwnPage(new Headers(headers), ["https://friend.test"])).toBe(isLetIn);
});
