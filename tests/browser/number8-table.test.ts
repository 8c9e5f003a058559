import { expect, test } from "vitest";
import { phase, position } from "#games/number8/testing/position.ts";
import { crowdedTable } from "#games/number8/testing/room.ts";
import { button, DESKTOP, PHONE, realSite } from "#tests/support/browser.ts";
import { handOf, labels, reseat, resume } from "#tests/support/number8/pages.ts";

const site = realSite();
const MOVING = { reducedMotion: "no-preference" };

async function middleOf(part) {
  await part.click({ trial: true });
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function byMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await settled(page);
  await page.mouse.up();
}

async function byFinger(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const part of [0.3, 0.6, 0.9, 1]) {
    await touch("touchMove", {
      x: from.x + (to.x - from.x) * part,
      y: from.y + (to.y - from.y) * part,
    });
  }
  await settled(page);
  await touch("touchEnd");
}

/** As a person does, sees the table answer before letting go. */
const settled = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

const landed = (page) => expect.poll(() => page.locator("img[data-kind]").count()).toBe(0);

test.for([
  ["a finger", PHONE, byFinger],
  ["a mouse", DESKTOP, byMouse],
])("%s drags a whole turn, and the hand's order outlasts a reload", async ([, device, by]) => {
  const start = position({ hands: ["R1 G7 R9", "B1 B12"], laid: [["set G5 B5 Y5"]], deck: "R5" });
  const page = await resume(site, start, { ...device, ...MOVING });
  const hand = () => expect.poll(() => labels(handOf(page)));
  async function drag(from, to) {
    await landed(page);
    await by(page, await middleOf(button(page, from)), await middleOf(button(page, to)));
  }

  await drag("red 9", "red 1");
  await hand().toEqual(["red 9", "red 1", "green 7"]);
  await drag(/^Draw pile/, "red 1");
  await hand().toEqual(["red 9", "red 1", "green 7", "red 5, can hit"]);
  await drag(/^red 5/, /set of 5s/);
  await hand().toEqual(["red 9", "red 1", "green 7"]);
  await drag("green 7", /^Discard pile/);
  await hand().toEqual(["red 9", "red 1"]);
  await page.reload();
  await hand().toEqual(["red 9", "red 1"]);
});

test("a tap that slips a little or a lot picks the card, once", async () => {
  const page = await resume(site, position({ hands: ["R1 R9", "B1"], drawn: true }));
  for (const [card, slip] of Object.entries({ "red 9": 5, "red 1": 18 })) {
    const at = await middleOf(button(page, card));
    await byFinger(page, at, { x: at.x - slip, y: at.y });
    await settled(page);
    await expect.poll(() => button(page, card).getAttribute("aria-pressed")).toBe("true");
  }
});

test("the keyboard alone finishes a game, and never loses its place", async () => {
  const hands = ["R1 R5 R9 W", "B1 B12"];
  const page = await resume(site, position({ hands, drawn: true }), DESKTOP);
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  async function tabTo(name) {
    await button(page, name).waitFor();
    for (let tabs = 0; tabs < 30 && !name.test(await focused()); tabs++) {
      await page.keyboard.press("Tab");
    }
    expect(await focused()).toMatch(name);
  }
  async function choose(...names) {
    for (const name of names) {
      await tabTo(name);
      await page.keyboard.press("Enter");
    }
  }
  const focusedTag = () => page.evaluate(() => document.activeElement.tagName);

  await tabTo(/^red 1/);
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(focused).toBe("red 1");
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  await choose(/^Discard Wild/, /^Discard anyway/);
  await expect.poll(() => labels(handOf(page))).toEqual(["red 5", "red 1", "red 9"]);
  expect(await focusedTag()).toBe("BUTTON");

  await button(page, "Draw a card").waitFor();
  const lastTurn = { hands: ["R2 G2 B2 R7 G7 B7 Y4", "B1"], laid: [[], ["set R4 G4 B4"]] };
  await reseat(
    page,
    position({
      ...lastTurn,
      deck: "Y9",
      keepScore: true,
      phases: [phase("s3 s3")],
      scores: [0, 50],
    }),
  );
  await choose(/^Draw a card/, /^Lay down/, /^Lay these down/, /^yellow 4, can hit/, /hit here$/);
  await choose(/^yellow 9/, /^Discard yellow 9/);
  await expect.poll(focused).toBe("Ann wins!");
  await choose(/^Play Again/);
  await page.getByRole("heading", { name: /Round 1$/ }).waitFor();
  expect(await focusedTag()).toBe("H1");
});

/** The pairs of seats' parts, piles, groups, prompts and buttons that lie over each other. */
const overlaps = (page) =>
  page.evaluate(() => {
    const parts = [
      ...document.querySelectorAll(
        "main :is(bdi, h1, h2, [role=status], [data-caption], button:not([data-card]), ul[data-rows])",
      ),
    ].map((part) => ({
      name: part.ariaLabel ?? part.textContent,
      box: part.getBoundingClientRect(),
    }));
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return parts.flatMap((one, index) =>
      parts
        .slice(index + 1)
        .filter(({ box }) => meet(one.box, box))
        .map(({ name }) => `${one.name} / ${name}`),
    );
  });

test("at a full table nothing overlaps, and large screens seat the players clockwise", async () => {
  const page = await resume(site, crowdedTable());
  await button(page, "Lay down").click();
  const boxOf = (name) => page.getByText(name, { exact: true }).boundingBox();
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [820, 1180],
    [1180, 820],
    [1366, 650],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await overlaps(page), `${width}x${height}`).toEqual([]);
    if (Math.min(width, height) < 600) continue;
    const [first, middle, last] = await Promise.all(["Ben", "Dee", "Flo"].map(boxOf));
    const pile = await button(page, /^Draw pile/).boundingBox();
    expect(first.x + first.width).toBeLessThan(pile.x);
    expect(middle.y + middle.height).toBeLessThan(pile.y);
    expect(last.x).toBeGreaterThan(pile.x + pile.width);
  }
});
