// The menu, a lobby and the tour's map import the table from here, so that they open without it.

import { useEffect } from "react";
import { defineLazy } from "#web/frame/lazy.tsx";
import { isAlbum, openAlbum } from "../../theme/albums.ts";
import { standardFile } from "../../theme/art.ts";
import { lateScreen } from "../loading/late-screen.tsx";

/** A table is no use without its cards, so it counts as downloaded only when they are. */
export const tableScreens = defineLazy(async () => {
  const cards = standardFile("card-back-number8");
  const screens = import("./screens.ts");
  return (await Promise.all([screens, isAlbum(cards) && openAlbum(cards)]))[0];
});

export const Game = lateScreen(tableScreens, "Game");
export const LocalGame = lateScreen(tableScreens, "LocalGame");
export const Today = lateScreen(tableScreens, "Today");
export const Tutorial = lateScreen(tableScreens, "Tutorial");

/** Downloads the table once the screen before it is up, so that it is there before the deal. */
export function useTableNext(isUp: boolean): void {
  useEffect(() => {
    if (isUp) void tableScreens.load();
  }, [isUp]);
}
