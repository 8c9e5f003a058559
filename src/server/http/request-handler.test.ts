import { once } from "node:events";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { openSocket, serveHere, socketRefusal } from "#tests/support/wire.ts";
import { MOST_REQUESTS } from "../limits/limits.ts";

test.each([
  ["TRUST_PROXY", "true", "the number of proxies"],
  ["TRUST_PROXY", "10.0.0.1", "the number of proxies"],
  ["LIMIT_SCALE", "0", "a number above 0"],
  ["LIMIT_SCALE", "lots", "a number above 0"],
  ["ALLOWED_ORIGINS", "*", "sites in full"],
  ["FRAME_ANCESTORS", "https://a.test 'unsafe-inline'", "sites in full"],
])("%s=%s stops the start", async (name, value, advice) => {
  await expect(serveHere({ env: { [name]: value } })).rejects.toThrow(
    new RegExp(`^${name} must .*${advice}`),
  );
});

test.each([
  ["0", 429],
  ["", 404],
  [" 1 ", 404],
])("with TRUST_PROXY=%j, another X-Forwarded-For gets %i", async (TRUST_PROXY, status) => {
  const { url } = await serveHere({ env: { TRUST_PROXY, LIMIT_SCALE: `${5.5 / MOST_REQUESTS}` } });
  const ask = (path, from) => fetch(url + path, { headers: { "X-Forwarded-For": from } });
  for (let n = 0; n < 6; n++) expect((await ask("/api/x", `2001:db8::${n}`)).status).toBe(404);
  const refused = await ask("/api/x", "192.0.2.1, 2001:db8::7");
  const retryAfter = Number(refused.headers.get("Retry-After"));
  expect(await refused.json()).toEqual({ refusal: { code: "too-many", data: { retryAfter } } });
  expect(retryAfter).toBeGreaterThan(0);
  const headers = { "X-Forwarded-For": "2001:db8::7", Accept: "text/html" };
  const page = await fetch(url, { headers });
  expect(page.status).toBe(429);
  expect(page.headers.get("Content-Type")).toMatch(/charset=utf-8/i);
  expect(await page.text()).toMatch(/will load.*se cargará.*se chargera/s);
  expect(page.headers.get("Refresh")).toBe(page.headers.get("Retry-After"));
  for (const path of ["/assets/app.js", "/healthz"]) {
    expect((await ask(path, "2001:db8::7")).status).toBe(200);
  }
  expect((await ask("/api/x", "2001:db8:0:1::7")).status).toBe(status);
});

test("only the site's own pages, and those allowed, may open a socket", async () => {
  const env = { ALLOWED_ORIGINS: " HTTPS://A.test/games/ , b.test", SPACE_HOST: "me-den.hf.space" };
  const server = await serveHere({ env });
  const allowed = [server.url, "https://a.test", "https://b.test", "https://me-den.hf.space"];
  for (const Origin of allowed) {
    const line = await openSocket(server, undefined, { Origin });
    expect(await line.say({ type: "ping" })).toEqual({ type: "pong" });
  }
  for (const Origin of ["http://a.test", "https://c.test"]) {
    expect(await socketRefusal(server, { Origin })).toEqual([403, "wrong-origin"]);
  }
  expect(server.logged.filter((line) => line.includes("ALLOWED_ORIGINS"))).toHaveLength(1);
});

test.each([["Host: [\r\n"], ["Host: a b\r\n"], [""]])("%j is a bad request", async (host) => {
  const { port, errors } = await serveHere();
  const socket = connect(port, "127.0.0.1");
  socket.write(`GET / HTTP/1.0\r\n${host}\r\n`);
  const answer = await new Promise((resolve) => socket.once("data", resolve));
  socket.destroy();
  expect([`${answer}`.split(" ")[1], errors]).toEqual(["400", []]);
});

test.each([
  ["Content-Length: 50", "{"],
  ["Transfer-Encoding: chunked", "1\r\n{\r\n"],
])("a client that hangs up after %j and half a body is a bad request", async (header, half) => {
  const { port, metricsPort, errors } = await serveHere({
    metrics: { host: "127.0.0.1", port: 0 },
  });
  const head = `POST /api/number8/host HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\n${header}`;
  const socket = connect(port, "127.0.0.1");
  socket.write(`${head}\r\n\r\n${half}`);
  // "100 Continue" shows that the server has begun on the request.
  await once(socket, "data");
  socket.destroy();
  const metrics = async () => (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  await expect.poll(metrics).toContain('rumpus_http_responses_total{status="400"} 1');
  expect(errors).toEqual([]);
});
