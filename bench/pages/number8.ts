import type { Browser } from "playwright-core";
import { STANDARD_PHASES } from "#games/number8/rules/phases.ts";
import { makeLink } from "#games/number8/ui/phases/link.ts";
import type { Report } from "../report.ts";
import type { Link } from "../static-server.ts";
import { control } from "./controls.ts";
import { measureEndurance } from "./endurance.ts";
import { FRAME_BUDGET, measureFrames } from "./frames.ts";
import { type Loading, measureLoading } from "./loading.ts";
import { visitStatically } from "./phone.ts";
import type { Part, Visit } from "./route.ts";
import { kilobytes, percent, seconds } from "./units.ts";
import type { Visitor } from "./visitor.ts";

const HAND = control("list", "Your hand");
const STATIC_SITE = { folder: () => "dist-pages" };
const BROADBAND: Link = { bitsPerSecond: 10_000_000, roundTrip: 40 };
const VISITS = 5;

export const number8: Part = {
  title: "Number 8",
  routes: {
    solo: {
      title: "against bots",
      async reach({ player }): Promise<void> {
        await player.open("/number8");
        await dealAlone(player);
      },
      play: pickCards,
    },
    phases: {
      title: "a link to phases",
      async reach({ player }): Promise<void> {
        const { hash } = new URL(makeLink("http://localhost", STANDARD_PHASES.slice(0, 2)));
        await player.open(`/number8${hash}`);
        await player.press("Use these phases");
        await dealAlone(player);
      },
      play: pickCards,
    },
    server: {
      title: "hosting online",
      async reach({ player, friend }): Promise<void> {
        await takeSeat(friend, await openTable(player));
        await player.press("Deal!");
        await player.see(HAND);
      },
      play: pickCards,
    },
    invited: {
      title: "an invitation",
      async reach({ player, friend }): Promise<void> {
        await takeSeat(player, await openTable(friend));
        await friend.press("Deal!");
        await player.see(HAND);
      },
      play: pickCards,
    },
    record: {
      title: "the record",
      async reach({ player }): Promise<void> {
        await player.open("/number8");
        await player.press("Record");
        await player.see(control("button", /^(Back|Close)/));
      },
      play: ({ player }) => player.press(/^(Back|Close)/),
    },
  },

  async measureMore({ browser, alone }): Promise<Report> {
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

async function dealAlone(player: Visitor): Promise<void> {
  await player.press(/^Single Player/);
  await player.press("Deal!");
  await player.see(HAND);
}

async function openTable(server: Visitor): Promise<string> {
  await server.open("/number8/online");
  await server.giveName("Ann");
  await server.press("Open a table");
  return server.readLink();
}

async function takeSeat(guest: Visitor, link: string): Promise<void> {
  await guest.open(link);
  await guest.giveName("Ben");
  await guest.press("Take a seat");
  await guest.page.getByText("Waiting for Ann to deal.").waitFor();
}

/** A card can be picked up on anyone's turn. Fanned cards show only their left edge. */
async function pickCards({ player }: Visit): Promise<void> {
  const cards = await (await player.see(HAND)).$$("button");
  for (const card of cards.slice(0, 3)) {
    await card.tap({ position: { x: 10, y: 20 } });
    player.taps++;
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
  console.error("Playing ten games…");
  const games = await visitStatically(browser, STATIC_SITE, (page, { url }) =>
    measureEndurance(page, url),
  );
  return {
    figures: { frames, games },
    rows: {
      [`Moving frames within ${FRAME_BUDGET} ms`]: {
        measured: `${percent(frames.moving)} of ${frames.frames} (still: ${percent(frames.still)})`,
        target: "at least 95%",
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
