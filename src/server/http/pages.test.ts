import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { testFolder } from "#tests/support/test-folder.ts";
import { post, serveHere } from "#tests/support/wire.ts";

const SCRIPT = "export {};";
const only = { id: "number8", title: "Number 8", blurb: "Sets & runs.", colour: "#662d91" };

function builtSite() {
  const site = testFolder();
  mkdirSync(join(site, "assets"));
  copyFileSync("src/app/web/index.html", join(site, "index.html"));
  const manifest = { name: "Rumpus", start_url: "/", icons: [{ src: "icon-512.png" }] };
  writeFileSync(join(site, "manifest.webmanifest"), JSON.stringify(manifest));
  writeFileSync(join(site, "assets/app.js"), SCRIPT);
  writeFileSync(join(site, "assets/app.js.br"), brotliCompressSync(SCRIPT));
  writeFileSync(join(site, "assets/app.js.gz"), gzipSync(SCRIPT));
  return site;
}

test("an asset comes in the best encoding that the browser takes, to be kept for good", async () => {
  const { url } = await serveHere({ site: builtSite() });
  for (const [accepted, sent] of [
    ["gzip, deflate, br, zstd", "br"],
    ["gzip, br;q=0", "gzip"],
    ["identity", undefined],
  ]) {
    const headers = { "accept-encoding": accepted };
    const response = await fetch(`${url}/assets/app.js`, { headers });
    expect(response.headers.get("content-encoding") ?? undefined).toBe(sent);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "cache-control": "public, max-age=31536000, immutable",
      "content-type": "text/javascript; charset=utf-8",
      vary: "Accept-Encoding",
    });
    expect(await response.text()).toBe(SCRIPT);
  }
});

test("the page is compressed, allows its own inline elements, and is not sent twice", async () => {
  const site = builtSite();
  const write = (script) =>
    writeFileSync(
      join(site, "index.html"),
      `<head><style>a{}</style></head><script>${script}</script>`,
    );
  const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  write("one()");
  const { url } = await serveHere({ site });

  const first = await fetch(url, { headers: { "accept-encoding": "gzip, br" } });
  expect(first.headers.get("content-encoding")).toBe("br");
  expect(await first.text()).toContain("one()");
  const policy = first.headers.get("content-security-policy");
  expect(policy).toContain(`script-src 'self' ${hashOf("one()")};`);
  expect(policy).toContain(`style-src 'self' ${hashOf("a{}")};`);

  // A browser replaces the headers that it has kept with those of the 304.
  const headers = { "if-none-match": first.headers.get("etag") };
  const again = await fetch(url, { headers });
  expect([again.status, again.headers.get("content-security-policy")]).toEqual([304, policy]);
  const previewed = await fetch(`${url}/number8/join/a/b`, { headers });
  expect(await previewed.text()).toContain("og:title");
  expect((await fetch(`${url}/attic`, { headers })).status).toBe(404);

  write("another()");
  const rebuilt = await fetch(url, { headers });
  expect(await rebuilt.text()).toContain("another()");
  expect(rebuilt.headers.get("content-security-policy")).toContain(hashOf("another()"));
});

test("a site of one game has that game's name and icons", async () => {
  const { url } = await serveHere({ site: builtSite(), only });
  const page = await (await fetch(url)).text();
  expect(page).toContain('data-game="number8"');
  expect(page).toContain("<title>Number 8</title>");
  expect(page.match(/href="[^"]+"/g)).toEqual(Array(2).fill('href="/icons/number8/icon-192.png"'));
  expect(await (await fetch(`${url}/manifest.webmanifest`)).json()).toMatchObject({
    name: "Number 8",
    start_url: "/",
    icons: [{ src: "/icons/number8/icon-512.png" }],
    shortcuts: [],
  });
});

test("a site of one game has no other game's pages or routes", async () => {
  const server = await serveHere({ site: builtSite(), only });
  const statusOf = async (path) => (await fetch(server.url + path)).status;
  const paths = ["/", "/number8/join/a/b", "/battlewords", "/number-warmer/join/a/b"];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 404, 404]);
  expect((await post(server, "host", { name: "Ann" }, "number8")).status).toBe(200);
  expect((await post(server, "host", { name: "Ann" })).refusal.code).toBe("no-such-route");
});

test("a path too long for any file is not found, and is no failure", async () => {
  const { url, errors } = await serveHere();
  for (const long of ["a".repeat(4200), "a/".repeat(2100), "é".repeat(2100)]) {
    for (const folder of ["/", "/assets/", "/api/"]) {
      expect((await fetch(url + folder + long)).status).toBe(404);
    }
  }
  expect(errors).toEqual([]);
});

test("the page is served under its file's name too, and its script names the release", async () => {
  const { url } = await serveHere({ site: builtSite() });
  expect((await fetch(`${url}/index.html`)).status).toBe(200);
  const release = await fetch(`${url}/release.json`);
  expect(release.headers.get("cache-control")).toBe("no-cache");
  expect(await release.json()).toEqual({ script: "./main.tsx" });
});
