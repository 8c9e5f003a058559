import { expect, test, vi } from "vitest";
import { chooseMove } from "#games/number8/bots/medium.ts";
import { layMove } from "#games/number8/rules/moves.ts";
import { closestPlan } from "#games/number8/rules/plans.ts";
import { hasLaidDown } from "#games/number8/rules/turn.ts";
import { phase } from "#games/number8/testing/position.ts";
import { expectAccessible, expectNoScrolling, PHONE, realSite } from "#tests/support/browser.ts";
import { openSocket, post } from "#tests/support/wire.ts";

const site = realSite();

const TV = { width: 1920, height: 1080 };
const NAMES = [
  "Marie-Christine Delacroi",
  "Maximilianusbartholomeus",
  "Grand-mère Joséphine Léa",
  "Jean-Baptiste Emmanuel Z",
  "Wolfgang Wilhelmsson-Moe",
  "Zoé",
];
/** Nearly every hand holds the first at once, so that all six mats soon fill. */
const PHASES = [phase("c2 c2 c2 c2"), phase("c2 c2")];

async function openTable() {
  const ask = (route, body) => post(site.server, route, body, "number8");
  const ticket = await ask("host", { name: NAMES[0], keepScore: true, phases: PHASES });
  const seats = [await openSocket(site.server, ticket)];
  const { token } = await post(site.server, "give", ticket, "watch");
  async function seat(name) {
    const guest = await ask("join", { name, room: ticket.room, invite: seats[0].sees.invite });
    seats.push(await openSocket(site.server, guest));
  }
  return { seats, seat, link: `/number8/watch/${ticket.room}/${token}` };
}

async function playUntil(seats, goal, choose = chooseMove) {
  for (;;) {
    const latest = Math.max(...seats.map(({ sees }) => sees.table?.sequence ?? 0));
    await vi.waitUntil(() => seats.every(({ sees }) => sees.table?.sequence >= latest), {
      timeout: 15_000,
      interval: 2,
    });
    const { view, waitingFor } = seats[0].sees.table;
    if (goal(view)) return;
    const player = seats[waitingFor[0]];
    await player.play(choose(player.sees.table.view));
  }
}

/** Lays down no more than the phase needs and never hits, so that nobody goes out. */
function keepRoundGoing(view) {
  if (view.turn.step === "draw") return { type: "draw", from: "deck" };
  if (!hasLaidDown(view, view.seat)) {
    const { missing, groups } = closestPlan(view.hand, PHASES[0]);
    return missing > 0
      ? chooseMove(view)
      : layMove(groups.map((each) => each.map(({ card }) => card)));
  }
  const [card] = view.hand;
  const target = card.kind === "skip" ? view.turn.skipTargets[0] : undefined;
  return { type: "discard", card: card.id, target };
}

/** Runs in the page: words and cards that leave the surface they are on, collide, or are small. */
function findFaults(smallestText) {
  const main = document.querySelector("main");
  const pieces = [];
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data: name } = walker.currentNode;
    if (!name.trim() || element.closest('.for-screen-readers, [aria-hidden="true"]')) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    for (const { left, right, top, height } of range.getClientRects()) {
      // A line's box is far taller than its letters.
      const [from, to] = [top + height * 0.3, top + height * 0.7];
      pieces.push({ name, element, size, box: { left, right, top: from, bottom: to } });
    }
  }
  for (const element of main.querySelectorAll('[data-anchor^="group"], [data-anchor="discard"]')) {
    pieces.push({ name: element.ariaLabel, element, box: element.getBoundingClientRect() });
  }

  const surfaceUnder = (element) =>
    element === main || getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)"
      ? element
      : surfaceUnder(element.parentElement);
  const isInside = (a, b) =>
    a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
  const meet = (a, b) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top < b.bottom && b.top < a.bottom;
  return pieces.flatMap((piece, index) => {
    const { name, element, box, size = smallestText } = piece;
    const met = pieces
      .slice(index + 1)
      .filter((other) => !element.contains(other.element) && !other.element.contains(element))
      .filter((other) => meet(box, other.box));
    return [
      ...(size < smallestText ? [`${name} is ${size} px`] : []),
      ...(isInside(box, surfaceUnder(element).getBoundingClientRect())
        ? []
        : [`${name} overflows`]),
      ...met.map((other) => `${name} overlaps ${other.name}`),
    ];
  });
}

async function expectTidy(page) {
  for (const [viewport, smallestText] of [
    [PHONE.viewport, 11],
    [{ width: 1280, height: 720 }, 17],
    [TV, 26],
  ]) {
    await page.setViewportSize(viewport);
    await expect.poll(() => page.evaluate(findFaults, smallestText)).toEqual([]);
    await expectNoScrolling(page);
  }
  await expectAccessible(page);
}

test("a TV follows six long names in French from the lobby to the podium, and all of it fits", async () => {
  const { seats, seat, link } = await openTable();
  const page = await site.open(link, { viewport: TV, locale: "fr" });
  for (const name of NAMES.slice(1, 5)) await seat(name);
  await page.getByText(NAMES[4]).waitFor();
  await page.getByText(seats[0].sees.tableCode).waitFor();
  await expectTidy(page);

  await seat(NAMES[5]);
  await seats[0].ask("start");
  await playUntil(seats, ({ laid }) => laid.every((groups) => groups.length > 0), keepRoundGoing);
  await expect.poll(() => page.locator('[data-anchor^="group"]').count()).toBe(24);
  await page.locator("[data-moment]").waitFor({ state: "detached" });
  await expectTidy(page);

  await playUntil(seats, ({ stage }) => stage.kind === "summary");
  await page.getByText("On attend 6 joueurs").waitFor();
  await expectTidy(page);

  await playUntil(seats, ({ stage }) => stage.kind === "over");
  await page.getByRole("heading", { name: /gagne/ }).waitFor();
  await expectTidy(page);
});
