import type { Report } from "../report.ts";
import { control } from "./controls.ts";
import type { Part, RouteFigures } from "./route.ts";
import { kilobytes } from "./units.ts";
import type { Visitor } from "./visitor.ts";

const WAYS_IN = ["host", "invited", "ai"] as const;
const HISTORY = control("table", "Guess history");

type Way = (typeof WAYS_IN)[number];

/** Each way is taken at its heaviest: from the home page, and with the QR code. */
export const numberWarmer: Part<Way> = {
  title: "Number Warmer",
  routes: {
    host: {
      title: "hosting, from the home page",
      async reach({ player, friend }): Promise<void> {
        await accept(friend, await invite(player));
        await begin(player);
      },
      play: ({ player }) => showNumberLine(player),
    },
    invited: {
      title: "an invitation",
      async reach({ player, friend }): Promise<void> {
        const link = await invite(friend);
        await friend.press("START GAME");
        await accept(player, link);
        await player.see(HISTORY);
      },
      async play({ player, friend }): Promise<void> {
        await showNumberLine(friend);
        await player.page.getByText(/^Still possible/).waitFor();
      },
    },
    ai: {
      title: "Sparky, from the home page",
      async reach({ player }): Promise<void> {
        await startFromHome(player, "Play an AI");
        await player.tap(control("radio", /^Sparky/));
        await begin(player);
      },
      play: ({ player }) => showNumberLine(player),
    },
  },

  async measureMore({ routes }): Promise<Report> {
    const byWay = (figure: keyof RouteFigures): Record<string, number> =>
      Object.fromEntries(WAYS_IN.map((way) => [way, routes[way][figure]]));
    const withNumberLine = byWay("javascriptBytesAfterPlay");
    return {
      figures: { javascriptBytes: { plain: byWay("javascriptBytes"), withNumberLine } },
      rows: {
        "Number Warmer: JavaScript with the number line on": {
          measured: WAYS_IN.map(
            (way) => `${way} ${kilobytes(routes[way].javascriptBytesAfterPlay)}`,
          ).join(", "),
        },
      },
    };
  },
};

async function startFromHome(player: Visitor, way: string): Promise<void> {
  await player.open("/");
  await player.tap(control("link", /Number Warmer/));
  await player.giveName("Ann");
  await player.tap(control("radio", new RegExp(`^${way}`)));
  await player.press("START GAME");
}

async function invite(host: Visitor): Promise<string> {
  await startFromHome(host, "Host a game");
  await host.press("Generate game ID");
  await host.see(control("img", /QR/));
  return host.readLink();
}

async function accept(guest: Visitor, link: string): Promise<void> {
  await guest.open(link);
  await guest.giveName("Ben");
  await guest.press("START GAME");
}

async function begin(player: Visitor): Promise<void> {
  await player.press("START GAME");
  await player.see(HISTORY);
}

async function showNumberLine(player: Visitor): Promise<void> {
  await player.tap(control("switch", "Number line"));
  await player.page.getByText(/^Still possible/).waitFor();
}
