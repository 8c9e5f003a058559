import { expect, test } from "vitest";
import { button, expectAccessible, expectNoScrolling, realSite } from "#tests/support/browser.ts";
import { playToTheEnd, seatTwo } from "#tests/support/number-warmer/pages.ts";

const site = realSite();
const TV = { viewport: { width: 1920, height: 1080 } };

/** The size of the smallest text that is drawn, in pixels. */
const smallestText = (page) =>
  page.evaluate(() => {
    const drawn = [...document.querySelectorAll("#root *:not(.for-screen-readers, title)")].filter(
      ({ childNodes }) => [...childNodes].some(({ data }) => data?.trim()),
    );
    return Math.min(...drawn.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
  });

test("a TV comes by code, is approved, follows a duel and its rematch, and is told of the end", async () => {
  const players = await Promise.all([site.open("/number-warmer"), site.open("/number-warmer")]);
  const [ann, ben] = players;
  await seatTwo(ann, ben);
  await button(ben, "Show on a TV").click();
  const dialog = ben.getByRole("dialog", { name: "Show on a TV" });
  const tv = await site.open("/", TV);
  async function typeCodeFrom(page) {
    const code = await page.getByRole("status", { name: "Watch code" }).innerText();
    await tv.getByRole("textbox", { name: "Enter a code" }).fill(code.toLowerCase());
    await tv.keyboard.press("Enter");
  }

  await typeCodeFrom(ben);
  const desk = (name) => tv.getByRole("region", { name });
  await desk("Player 2").waitFor();
  await tv.getByText("This is screen 1.").waitFor();
  expect(await tv.content()).not.toMatch(/\b(Ann|Ben)\b/);
  await ann.getByText("Is screen 1 yours?").waitFor();
  await button(dialog, "Yes").waitFor();
  for (const page of [ann, ben, tv]) await expectAccessible(page);

  await button(dialog, "Yes").click();
  await desk("Ben").waitFor();
  await ann.getByText("Is screen 1 yours?").waitFor({ state: "hidden" });
  await button(ann, "Show on a TV. 1 screen is watching.").waitFor();
  await tv.reload();
  await desk("Ann").waitFor();
  await button(dialog, "Close").click();
  await tv.keyboard.press("Enter");
  await tv.getByRole("button", { name: "Sound", exact: true, pressed: true }).waitFor();
  // Over plain HTTP, a playing video stands in for the wake lock.
  await tv.waitForFunction(() => document.querySelector("video").currentTime > 0);

  await playToTheEnd(players);
  await tv.getByText(/^(Ann|Ben) got it!$/).waitFor();
  const history = tv.getByRole("list", { name: "Guess history" }).getByRole("listitem");
  expect(await history.last().innerText()).toContain("CORRECT");
  expect(await smallestText(tv)).toBeGreaterThanOrEqual(32);
  await expectNoScrolling(tv);
  await expectAccessible(tv);

  await button(ann, "NEW GAME").click();
  await tv.getByText("Game 2").waitFor();
  expect(await history.count()).toBe(0);
  expect(await tv.getByText("1 win", { exact: true }).count()).toBe(1);
  expect(await tv.context().storageState()).toEqual({ cookies: [], origins: [] });

  await ann.getByRole("button", { name: /^Show on a TV/ }).click();
  await button(ann, "Stop showing").click();
  await ann.getByText("Nobody can watch now.").waitFor();
  await tv.getByText("A player has stopped showing this table.").waitFor();
  await expectNoScrolling(tv);
  await expectAccessible(tv);

  await button(ann, "Get a new code").click();
  await typeCodeFrom(ann);
  await desk("Player 1").waitFor();
});
