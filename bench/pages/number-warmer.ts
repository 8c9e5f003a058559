import { control } from "./controls.ts";
import { named } from "./translate.ts";
import type { Part } from "./visit.ts";
import { NAME_BOX, type Visitor } from "./visitor.ts";

const HISTORY = named("table", "Guess history");

export const numberWarmer: Part = {
  title: "Number Warmer",
  routes: {
    ai: {
      title: "the lobby, then Sparky",
      address: "/number-warmer",
      first: NAME_BOX,
      async begin(player): Promise<void> {
        await choose(player, "Play an AI");
        await player.tap(control("radio", /^Sparky/));
        await player.press("START GAME");
        await player.see(HISTORY);
      },
      play: pressKeys,
      rests: true,
      again: named("button", "START GAME"),
    },
    record: {
      title: "the record",
      address: "/number-warmer/record",
      first: named("button", "Back to LOBBY"),
    },
    invited: {
      title: "an invitation",
      address: invite,
      first: NAME_BOX,
      async begin(player): Promise<void> {
        await player.giveName("Ben");
        await player.press("START GAME");
        await player.see(HISTORY);
      },
    },
  },
};

async function choose(player: Visitor, way: string): Promise<void> {
  await player.giveName("Ann");
  await player.tap(named("radio", way));
  await player.press("START GAME");
}

async function invite(host: Visitor): Promise<string> {
  await host.open("/number-warmer");
  await choose(host, "Host a game");
  await host.press("Generate game ID");
  const link = await host.readLink();
  await host.press("START GAME");
  return link;
}

async function pressKeys(player: Visitor): Promise<void> {
  const erase = named("button", "Erase");
  const digit = (name: string): typeof erase => control("button", name);
  for (const key of [digit("4"), digit("2"), erase, digit("7"), erase])
    await player.tapAndLook(key);
}
