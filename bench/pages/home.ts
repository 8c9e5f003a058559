import { control } from "./controls.ts";
import type { Part } from "./route.ts";

const BOX = control("link", /BattleWords/);
const WAY_BACK = control("link", /All games/);

export const home: Part = {
  title: "Home",
  routes: {
    shelf: {
      title: "the shelf",
      async reach({ player }): Promise<void> {
        await player.open("/");
        await player.see(BOX);
      },
      play: ({ player }) => player.tap(BOX),
    },
    lost: {
      title: "an unknown address",
      async reach({ player }): Promise<void> {
        await player.open("/nowhere");
        await player.see(WAY_BACK);
      },
    },
  },
};
