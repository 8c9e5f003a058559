// The samples beside this file are frozen. A new format gets a new sample; these must still open.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { button, realSite } from "#tests/support/browser.ts";
import { history, playToTheEnd } from "#tests/support/number-warmer/pages.ts";
import { scratchFolder, startRumpus } from "#tests/support/rumpus-process.ts";

const sample = (name) => join(import.meta.dirname, name);

const site = realSite(() => {
  const data = scratchFolder();
  copyFileSync(sample("server-4.sqlite"), join(data, "rumpus.sqlite"));
  return startRumpus({ data });
});

/** The home page, in a browser that holds the sample's cookie, settings and saves. */
async function browserWith(name) {
  const page = await site.open("/icon.svg");
  await page.evaluate(
    async ({ cookie, localStorage: settings, indexedDB: { version, stores } }) => {
      // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no cookie store
      document.cookie = cookie;
      Object.assign(localStorage, settings);
      const opening = indexedDB.open("rumpus", version);
      opening.onupgradeneeded = () => {
        for (const [store, { autoIncrement, entries }] of Object.entries(stores)) {
          const made = opening.result.createObjectStore(store, { autoIncrement });
          for (const [key, value] of entries) made.put(value, key);
        }
      };
      await new Promise((opened) => opening.addEventListener("success", opened));
      opening.result.close();
    },
    JSON.parse(readFileSync(sample(name), "utf8")),
  );
  await page.goto("/");
  return page;
}

const carryOn = (page, name) =>
  page.getByRole("region", { name: "Carry on playing" }).getByRole("link", { name }).click();

test("format 1: Number Warmer resumes in both seats, and plays to its end", async () => {
  const [ann, ben] = [await browserWith("browser-1.json"), await browserWith("browser-1.json")];
  await carryOn(ann, "Ann and Ben");
  await carryOn(ben, "Ben and Ann");
  await expect
    .poll(() => history(ann))
    .toEqual([
      { player: "Ben", turn: 1, number: 10, verdict: "FIRST GUESS" },
      { player: "Ann", turn: 2, number: 90, verdict: "COLDER" },
    ]);
  await button(ann, "Settings").click();
  expect(await ann.getByRole("checkbox", { name: "Sound" }).isChecked()).toBe(false);
  await button(ann, "Close").click();
  await playToTheEnd([ann, ben]);
  await button(ben, "Back to LOBBY").click();
  expect(await ben.getByRole("textbox", { name: "Your name" }).inputValue()).toBe("Ben");
});

test("format 1: BattleWords resumes, with its half-typed guess", async () => {
  const page = await browserWith("browser-1.json");
  await carryOn(page, "BattleWords");
  await page.getByRole("list", { name: "Score panel" }).getByText("BEEPER").waitFor();
  expect(await page.getByRole("textbox", { name: "Your guess" }).inputValue()).toBe("SEA");
});

test("format 1: Number 8 resumes in mid-turn", async () => {
  const page = await browserWith("browser-1.json");
  await carryOn(page, "Number 8");
  await button(page, "yellow 6, just drawn").waitFor();
  expect(await page.getByRole("list", { name: "Your hand" }).getByRole("button").count()).toBe(11);
});
