import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cellName } from "#games/battlewords/ui/board/cells.ts";
import { stillPossible } from "#games/number-warmer/rules/clues.ts";
import { STANDARD_PHASES } from "#games/number8/rules/phases.ts";
import { makeLink } from "#games/number8/ui/phases/link.ts";
import { buildPages } from "#tests/support/build-site.ts";
import { scratchFolder } from "#tests/support/rumpus-process.ts";
import { playUntil } from "../../bench/pages/player.ts";
import { serveStatic } from "../../bench/static-server.ts";
import { inEachEngine, inTurn, SITE, startServer } from "./rig/engines.ts";
import { ENTER, eventually } from "./rig/tab.ts";

const scratch = scratchFolder();
const stops = [];
let servers;

beforeAll(async () => {
  const built = join(scratch, "static-site");
  buildPages("--outDir", built);
  const staticSite = serveStatic({ folder: () => built });
  const server = await startServer({ FRAME_ANCESTORS: staticSite.url });
  // The server's own address differs from the static site's only by its port, so they are one site.
  for (const [name, framed] of Object.entries({ "another-site": SITE, "same-site": server.url })) {
    const frame = `<iframe src="${framed}/number8" style="width: 100%; height: 90vh"></iframe>`;
    writeFileSync(join(built, `${name}.html`), `<!doctype html>${frame}`);
  }
  stops.push(server.stop, staticSite.stop);
  servers = { server: server.url, staticSite: staticSite.url };
});

afterAll(async () => {
  for (const stop of stops.toReversed()) await stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
});

/** Each runs in the page. */
const read = {
  guesses: () =>
    [...document.querySelectorAll("table tbody tr")].map(({ cells }) => ({
      number: Number(cells[2].textContent),
      verdict: cells[3].textContent,
    })),
  hand: () =>
    [...document.querySelectorAll('[aria-label="Your hand"] button')].map((card) => card.ariaLabel),
  hiddenWords: () =>
    new Promise((found) => {
      indexedDB.open("rumpus").onsuccess = ({ target }) => {
        const save = target.result.transaction("rooms").objectStore("rooms").get("battlewords");
        save.onsuccess = () => found(save.result);
      };
    }).then(({ json }) => JSON.parse(json).table.state.words),
};

async function startNumberWarmer(tab, way) {
  await tab.open(`${SITE}/`);
  // The box, and not the link back to an earlier match.
  const box = /Hunt the mystery number/;
  await tab.see("link", box);
  await tab.photograph("home");
  await tab.click("link", box);
  await tab.fill("Your name", "Ann");
  await tab.click("radio", way);
  await tab.photograph("warmer-lobby");
  await tab.press("START GAME");
}

/** Guesses until one is right, and gives them all. */
async function outguess(tab) {
  for (;;) {
    const guesses = await eventually(async () => {
      const mayGuess = await tab.find("button", "Guess");
      const shown = await tab.run(read.guesses);
      expect(mayGuess || shown.at(-1)?.verdict === "CORRECT").toBeTruthy();
      return shown;
    });
    if (guesses.at(-1)?.verdict === "CORRECT") return guesses;
    if (guesses.length === 2 || guesses.length === 3) await tab.photograph("warmer-play");
    const possible = stillPossible(guesses);
    await tab.fill("Your guess", `${possible[Math.floor(possible.length / 2)]}${ENTER}`);
    await eventually(async () => expect(await tab.run(read.guesses)).not.toEqual(guesses));
  }
}

async function copy(tab, label) {
  await tab.press(label);
  await tab.see("button", "Copied!");
}

async function paste(tab) {
  await tab.open("about:blank");
  await tab.run(() => {
    const box = Object.assign(document.createElement("textarea"), { ariaLabel: "Pasted" });
    document.body.replaceChildren(box);
  });
  await tab.click("textbox", "Pasted");
  await tab.withControl("v");
  return eventually(async () => {
    const pasted = await tab.valueOf("Pasted");
    expect(pasted).not.toBe("");
    return pasted;
  });
}

inEachEngine(
  () => servers,
  (browser) => {
    let proxy;
    let tab;
    beforeAll(() => {
      ({ proxy, tab } = browser);
    });

    test(
      "the site is on plain HTTP, and an error or a breach of its policy is heard",
      inTurn,
      async () => {
        await tab.open(SITE);
        // WebKit reports an error if the next test leaves the page while its text is downloading.
        await tab.see("heading", "Rumpus");
        expect(await tab.run(() => window.isSecureContext)).toBe(false);
        await tab.run(() => {
          document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
          window.reportError(new Error("On purpose"));
        });
        await eventually(() => expect(proxy.faults).toHaveLength(2));
        const heard = proxy.faults.splice(0).join();
        expect(heard).toContain("script-src");
        expect(heard).toContain("On purpose");
      },
    );

    test(
      "Number Warmer is played against Sparky, and an invitation is copied",
      inTurn,
      async () => {
        await startNumberWarmer(tab, /^Play an AI/);
        await tab.click("radio", /^Sparky/);
        await tab.press("START GAME");
        const guesses = await outguess(tab);
        expect(stillPossible(guesses.slice(0, -1))).toContain(guesses.at(-1).number);
        await tab.see("heading", /got it!$/);
        await tab.photograph("warmer-end");

        await startNumberWarmer(tab, /^Host a game/);
        await tab.press("Generate game ID");
        const link = await tab.valueOf("Link");
        await copy(tab, "Copy link");
        await tab.photograph("warmer-invite");
        expect(link).toContain(`${SITE}/number-warmer/join/`);
        expect(await paste(tab)).toBe(link);
      },
    );

    test("BattleWords is won, through a reload, and its result is copied", inTurn, async () => {
      await tab.open(`${SITE}/battlewords`);
      await tab.see("gridcell", /hidden/);
      const words = await eventually(() => tab.run(read.hiddenWords));
      const cell = cellName(words[0]);
      await tab.click("gridcell", new RegExp(`^${cell}, hidden`));
      await tab.see("gridcell", new RegExp(`^${cell}, letter`));
      await tab.reload();
      await tab.see("gridcell", new RegExp(`^${cell}, letter`));
      for (const [index, word] of words.entries()) {
        if (index === 3) await tab.photograph("battlewords-play", { alsoWide: true });
        await tab.fill("Your guess", `${word.text.toLowerCase()}${ENTER}`);
      }
      await tab.see("heading", "You found all six!");
      await tab.photograph("battlewords-end", { alsoWide: true });
      await copy(tab, "Copy result");
      expect(await paste(tab)).toMatch(/^BattleWords · Classic/);
    });

    test(
      "Number 8 is played to its end, through a reload, and a table's link is copied",
      inTurn,
      async () => {
        await tab.open(makeLink(`${SITE}/number8`, [STANDARD_PHASES[4], STANDARD_PHASES[1]]));
        await tab.press("Use these phases");
        await tab.photograph("number8-menu");
        await tab.press(/^Single Player/);
        await tab.photograph("number8-setup");
        await tab.run(playUntil, { goal: "first-turn", pause: 100 });
        await tab.photograph("number8-table", { alsoWide: true });
        const dealt = await tab.run(read.hand);
        expect(dealt).toHaveLength(10);

        // The first deal had its animations. The rest goes at once.
        await tab.run(() => {
          localStorage["rumpus:number8:speed"] = '{"format":1,"value":"instant"}';
        });
        await tab.reload();
        await tab.run(playUntil, { goal: "first-turn", pause: 100 });
        expect(await tab.run(read.hand)).toEqual(dealt);
        await tab.run(playUntil, { goal: "game-over", pause: 0 });
        await tab.see("heading", / wins?!$/);
        await tab.photograph("number8-end");

        await tab.open(`${SITE}/number8/online`);
        await tab.fill("Your name", "Ann");
        await tab.press("Open a table");
        const link = await tab.valueOf("Link");
        await copy(tab, "Copy link");
        await tab.photograph("number8-lobby");
        expect(link).toContain(`${SITE}/number8/join/`);
        expect(await paste(tab)).toBe(link);
      },
    );

    test("the cookie comes back, and a page's requests pass the origin check", inTurn, async () => {
      await tab.open(`${SITE}/link`);
      await tab.press("Show a code");
      await tab.see("button", "Cancel");
      await tab.run(() => localStorage.clear());
      await tab.reload();
      await tab.photograph("link");
      await tab.press("Cancel");
      await tab.see("heading", "Nothing was linked");
    });

    test.each([
      ["another-site", browser.engine === "WebKit"],
      ["same-site", false],
    ])("a frame in %s offers a tab of its own: %s", inTurn, async (framer, isOffered) => {
      await tab.open(new URL(`${framer}.html`, servers.staticSite).href);
      await tab.enterFrame();
      await tab.see("button", /^Single Player/);
      const links = await tab.run(() =>
        [...document.querySelectorAll("[role=alert] a")].map(({ href }) => href),
      );
      expect(links).toEqual(isOffered ? [`${SITE}/number8`] : []);
    });

    test("Number 8's static site deals a hand", inTurn, async () => {
      await tab.open(`http://127.0.0.1:${proxy.port}/`);
      await tab.run(playUntil, { goal: "first-turn", pause: 100 });
      expect(await tab.run(read.hand)).toHaveLength(10);
      await tab.expectPictures();
    });
  },
);
