import { describe, expect, test } from "vitest";
import { button, realSite } from "#tests/support/browser.ts";
import { playSparky, takeTurn } from "#tests/support/number-warmer/pages.ts";
import { dealNumber8 } from "#tests/support/number8/pages.ts";

const site = realSite();

/** Each makes a move in one game, and fails if the move does not show. */
const PLAY = {
  "Number Warmer": async (page) => {
    await page.goto("/number-warmer");
    await playSparky(page);
    await takeTurn([page]);
  },
  BattleWords: async (page) => {
    await page.goto("/battlewords");
    const cell = page.getByRole("gridcell").last();
    const hidden = await cell.getAttribute("aria-label");
    await cell.click();
    await expect.poll(() => cell.getAttribute("aria-label")).not.toBe(hidden);
  },
  "Number 8": async (page) => {
    await dealNumber8(page);
    await button(page, "Draw a card").click();
    await button(page, /just drawn/).waitFor();
  },
};

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  }
}

function fillStorage() {
  const full = () => {
    throw new DOMException("No room", "QuotaExceededError");
  };
  Storage.prototype.setItem = full;
  Object.assign(IDBObjectStore.prototype, { put: full, add: full });
}

test("a database that never opens does not stop the game", async () => {
  const neverOpen = () => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => Object.assign(open(`not ${name}`), { addEventListener() {} });
  };
  const page = await site.open("/icon.svg", {
    before: (device) => device.addInitScript(neverOpen),
  });
  await PLAY.BattleWords(page);
  expect(await page.getByRole("alert").first().innerText()).toContain("not letting Rumpus save");
});

describe.each(Object.keys(PLAY))("%s", (game) => {
  test.each([
    ["blocked", blockStorage, "not letting Rumpus save"],
    ["full", fillStorage, "storage is full"],
  ])("plays with storage %s, and says so", async (_, breakStorage, message) => {
    const page = await site.open("/", { before: (device) => device.addInitScript(breakStorage) });
    await PLAY[game](page);
    expect(await page.getByRole("alert").first().innerText()).toContain(message);
  });

  test("plays when all that it saved is damaged, and sets that aside", async () => {
    const page = await site.open("/");
    await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
    await PLAY[game](page);
    await page.goto("/icon.svg");
    const damaged = await page.evaluate(damageEverything);
    await PLAY[game](page);
    expect(await page.getByRole("alert").first().innerText()).toContain("set aside");
    expect(await page.evaluate(countDamaged)).toBe(damaged);
  });
});

async function damageEverything() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const settings = Object.keys(localStorage);
  for (const key of settings) localStorage.setItem(key, "{damaged");
  const rooms = (await done(indexedDB.open("rumpus")))
    .transaction("rooms", "readwrite")
    .objectStore("rooms");
  const slots = await done(rooms.getAllKeys());
  for (const slot of slots) await done(rooms.put("{damaged", slot));
  await new Promise((resolve) => rooms.transaction.addEventListener("complete", resolve));
  return settings.length + slots.length;
}

async function countDamaged() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("rumpus"));
  const aside = await done(database.transaction("set-aside").objectStore("set-aside").getAll());
  const kept = [...Object.values(localStorage), ...aside.map(({ save }) => save)];
  return kept.filter((value) => value === "{damaged").length;
}
