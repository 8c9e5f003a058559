import type { Browser, Locator } from "playwright-core";
import { STANDARD_PHASES } from "#games/number8/rules/phases.ts";
import { makeLink } from "#games/number8/ui/phases/link.ts";
import { percent, type Report } from "../report.ts";
import type { Link } from "../static-server.ts";
import { playForHours } from "./endurance.ts";
import { FRAME_BUDGET, measureFrames } from "./frames.ts";
import { type Loading, measureLoading } from "./loading.ts";
import { visitStatically } from "./phone.ts";
import { named } from "./translate.ts";
import { kilobytes, seconds } from "./units.ts";
import type { Part } from "./visit.ts";
import { NAME_BOX, type Visitor } from "./visitor.ts";

const HAND = named("list", "Your hand");
const STATIC_SITE = { folder: () => "dist-pages" };
const BROADBAND: Link = { bitsPerSecond: 10_000_000, roundTrip: 40 };
const VISITS = 5;

export const number8: Part = {
  title: "Number 8",
  routes: {
    solo: {
      title: "the menu",
      address: "/number8",
      first: named("button", "Single Player"),
      async begin(player): Promise<void> {
        await player.press("Deal!");
        await player.see(HAND);
      },
      play: pickCards,
      rests: true,
      again: HAND,
    },
    phases: {
      title: "a link to phases",
      address: async () => makeLink("http://localhost/number8", STANDARD_PHASES.slice(0, 2)),
      first: named("button", "Use these phases"),
    },
    today: { title: "today's deal", address: "/number8/today", first: HAND },
    tour: {
      title: "the tour",
      address: "/number8/tour",
      first: named("button", "Play stop {number}"),
    },
    server: { title: "hosting online", address: "/number8/online", first: NAME_BOX },
    invited: {
      title: "an invitation",
      address: openTable,
      first: NAME_BOX,
      async begin(player, friend): Promise<void> {
        await player.giveName("Ben");
        await player.press("Take a seat");
        await friend.page.getByText("Ben").first().waitFor();
        await friend.press("Deal!");
        await player.see(HAND);
        await passTurn(friend);
      },
      play: pickCards,
      rests: true,
    },
  },

  async measureMore(browser, alone): Promise<Report> {
    await Bun.$`npm run --silent build:pages`;
    const loading = await benchLoading(browser);
    if (!alone) return loading;
    const play = await benchLongPlay(browser);
    return {
      figures: { ...loading.figures, ...play.figures },
      rows: { ...loading.rows, ...play.rows },
    };
  },
};

async function openTable(host: Visitor): Promise<string> {
  await host.open("/number8/online");
  await host.giveName("Ann");
  await host.press("Open a table");
  return host.readLink();
}

/** The host plays first, unless a Skip is turned up. */
async function passTurn(host: Visitor): Promise<void> {
  const button = (name: RegExp): Locator => host.page.getByRole("button", { name });
  await host.see(HAND);
  if (!(await button(/^Draw a card$/).isVisible())) return;
  await button(/^Draw a card$/).click();
  await button(/, just drawn$/).waitFor();
  await button(/^(red|green|blue|yellow) \d/)
    .first()
    .press("Enter");
  await button(/^Discard (?!pile)/).click();
  await button(/^(Wait…|Discard anyway)$/)
    .first()
    .waitFor();
  if (await button(/^Discard anyway$/).isVisible()) await button(/^Discard anyway$/).click();
}

/** Until one has drawn, a tap on a card is only refused. Fanned cards show only their left edge. */
async function pickCards(player: Visitor): Promise<void> {
  await player.press("Draw a card");
  await player.look();
  const cards = await (await player.see(HAND)).$$("button");
  for (const card of cards.slice(0, 5)) {
    await card.tap({ position: { x: 10, y: 20 } });
    await player.look();
  }
}

async function benchLoading(browser: Browser): Promise<Report> {
  console.error(`Loading Number 8's static site ${VISITS} times…`);
  const visits: Loading[] = [];
  while (visits.length < VISITS) {
    visits.push(
      await visitStatically(browser, { ...STATIC_SITE, link: BROADBAND }, measureLoading),
    );
  }
  visits.sort((one, other) => one.playableMillis - other.playableMillis);
  const loading = visits[Math.floor(VISITS / 2)] as Loading;
  return {
    figures: loading,
    rows: {
      "Number 8's static site: JavaScript before the first move": {
        measured: kilobytes(loading.javascriptBytes),
      },
      "Number 8's static site: playable at 10 Mbit/s": {
        measured: `${seconds(loading.playableMillis)}, the median of ${VISITS}`,
        target: "within 3 s",
      },
    },
  };
}

/** Takes about seven minutes. */
async function benchLongPlay(browser: Browser): Promise<Report> {
  console.error("Timing frames…");
  const frames = await visitStatically(browser, STATIC_SITE, (page, { url }) =>
    measureFrames(page, url),
  );
  console.error("Playing for two hours, hurried…");
  const games = await visitStatically(browser, STATIC_SITE, (page, { url }) =>
    Array.fromAsync(playForHours(page, url)),
  );
  const hours = (games.at(-1)?.playedSeconds ?? 0) / 3600;
  return {
    figures: { frames, games },
    rows: {
      [`Moving frames within ${FRAME_BUDGET} ms`]: {
        measured: `${percent(frames.moving)} of ${frames.frames} (still: ${percent(frames.still)})`,
        target: "at least 95%",
      },
      "Play in one tab": {
        measured: `${games.length} games, ${hours.toFixed(1)} hours at a person's pace`,
        target: "two hours",
      },
      "Heap after each game, MB": {
        measured: games.map(({ heapBytes }) => (heapBytes / 1e6).toFixed(1)).join(" "),
        target: "flat",
      },
      "Elements in the page": {
        measured: games.map(({ elements }) => elements).join(" "),
        target: "flat",
      },
      "Nodes in memory, pictures' too": {
        measured: games.map(({ nodes }) => nodes).join(" "),
        target: "flat",
      },
    },
  };
}
