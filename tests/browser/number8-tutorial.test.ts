import { expect, test } from "vitest";
import { button, expectAccessible, expectNoScrolling, realSite } from "#tests/support/browser.ts";
import { handOf } from "#tests/support/number8/pages.ts";

const site = realSite();

/** A slow reader and an unhurried finger, for whom the lesson must still take under three minutes. */
const WORDS_A_SECOND = 2;
const SECONDS_A_TAP = 3;

/** The part of a card that its neighbours never cover. */
const CORNER = { x: 16, y: 16 };

const coachOf = (page) => page.getByRole("status", { name: "Your coach" });

async function openTutorial() {
  const page = await site.open("/number8");
  await button(page, "Tutorial").click();
  await coachOf(page).waitFor();
  return page;
}

/** Taps the button that the coach names, or else whatever the table suggests. Gives the taps made. */
async function obey(page, said) {
  const waiting = said.startsWith("Watch");
  const target = button(page, /“(Lay.*)”/.exec(said)?.[1] ?? /, suggested$/);
  if (!waiting) await target.click({ position: CORNER });
  await expect.poll(() => coachOf(page).innerText(), { interval: 20 }).not.toBe(said);
  return waiting ? 0 : 1;
}

/** A wrong tap is nudged, a reload resumes, and skipping leaves no game behind. */
async function makeFalseStart(page) {
  await button(page, /^Discard pile/).tap();
  await coachOf(page).getByText("Good try!").waitFor();
  await button(page, /, suggested$/).tap();
  await expect.poll(() => handOf(page).count()).toBe(11);

  await page.reload();
  await coachOf(page).getByText("lonely 12").waitFor();
  await button(page, "Skip tutorial").click();
  await button(page, "Single Player").waitFor();
  expect(await button(page, /^Continue/).count()).toBe(0);
  await button(page, "Tutorial").click();
  await coachOf(page).getByText("tap the draw pile").waitFor();
}

test("after a false start, a newcomer who does as told goes out in under three minutes", async () => {
  const page = await openTutorial();
  await makeFalseStart(page);
  await expectAccessible(page);
  let [taps, words] = [0, 0];
  for (;;) {
    const said = await coachOf(page).innerText();
    words += said.split(/\s+/).length;
    if (said === "You did it!") break;
    await expectNoScrolling(page);
    taps += await obey(page, said);
  }
  console.info(`The tutorial takes ${taps} taps and ${words} words`);
  expect(words / WORDS_A_SECOND + taps * SECONDS_A_TAP).toBeLessThan(180);

  await page.getByRole("dialog", { name: "You went out!" }).waitFor();
  await expectAccessible(page);
  await button(page, "Let’s play!").click();
  await button(page, "Single Player").waitFor();
});
