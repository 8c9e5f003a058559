import { spawn } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { buildPages } from "#tests/support/build-site.ts";
import { scratchFolder } from "#tests/support/rumpus-process.ts";
import { playUntil } from "../../bench/pages/player.ts";
import { hostStatically } from "../../bench/static-host.ts";

const scratch = scratchFolder();
const built = join(scratch, "built");

beforeAll(() => {
  buildPages("--outDir", built);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));

/** Each gives the command that opens an address, with a profile in `home`. */
const BROWSERS = {
  Firefox(url, home, sink) {
    // Whatever Firefox would ask its makers goes to the test's own server.
    const proxy = { type: 1, http: "127.0.0.1", http_port: sink, ssl: "127.0.0.1", ssl_port: sink };
    const lines = Object.entries(proxy).map(
      ([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`,
    );
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return ["firefox-esr", "--headless", "--no-remote", "--profile", home, url];
  },
  WebKit(url) {
    const places = readdirSync("/usr/lib").map(
      (arch) => `/usr/lib/${arch}/webkit2gtk-4.1/MiniBrowser`,
    );
    return ["xvfb-run", "--auto-servernum", places.find(existsSync), url];
  },
};

/** Runs in the page: a deal with its animations, a reload, then the rest of the game at once. */
async function playAndReport(play, reportTo) {
  const report = (news) =>
    fetch(reportTo, { method: "POST", mode: "no-cors", body: JSON.stringify(news) });
  addEventListener("error", ({ message }) => report({ fault: message }));
  addEventListener("unhandledrejection", ({ reason }) => report({ fault: `${reason}` }));
  const hand = () =>
    [...document.querySelectorAll('[aria-label="Your hand"] button')].map((card) => card.ariaLabel);

  localStorage["rumpus:number8:phases"] = '{"format":1,"value":{"chosen":"quick"}}';
  await play({ goal: "first-turn", pause: 100 });
  if (!sessionStorage.dealt) {
    sessionStorage.dealt = JSON.stringify(hand());
    localStorage["rumpus:number8:speed"] = '{"format":1,"value":"instant"}';
    return setTimeout(() => location.reload(), 2000);
  }
  const resumed = hand();
  await play({ goal: "game-over", pause: 0 });
  const heading = document.querySelector("h1").textContent;
  return report({ dealt: JSON.parse(sessionStorage.dealt), resumed, heading });
}

test.each(Object.keys(BROWSERS))("a whole quick game plays in %s, with a reload", async (name) => {
  const reported = Promise.withResolvers();
  const sink = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request) {
      if (request.url.endsWith("/report")) reported.resolve(await request.json());
      return new Response(null, { status: 204 });
    },
  });
  const home = join(scratch, name);
  const site = join(home, "site");
  cpSync(built, site, { recursive: true });
  appendFileSync(
    join(site, "index.html"),
    `<script>(${playAndReport})(${playUntil}, "${sink.url}report")</script>`,
  );
  const host = hostStatically({ folder: () => site });

  const [program, ...words] = BROWSERS[name](host.url, home, sink.port);
  const browser = spawn(program, words, {
    env: { ...process.env, HOME: home },
    detached: true,
    stdio: "ignore",
  });
  browser.on("exit", (code) => reported.resolve({ fault: `${name} exited with ${code}` }));
  onTestFinished(async () => {
    if (browser.exitCode === null) process.kill(-browser.pid, "SIGTERM");
    await Promise.all([host.stop(), sink.stop(true)]);
  });

  const { fault, dealt, resumed, heading } = await reported.promise;
  expect(fault).toBeUndefined();
  expect(dealt).toHaveLength(10);
  expect(resumed).toEqual(dealt);
  expect(heading).toMatch(/ wins!$/);
});
