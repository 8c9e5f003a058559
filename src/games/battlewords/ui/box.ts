import type { ComponentType } from "react";
import type { GameBox } from "#web/game-box.ts";
import { label } from "../label.ts";
import { loadText } from "../text/text.ts";
import lid from "./box.svg";
import { findChallenge } from "./challenge/find.ts";
import { CHALLENGE_QUERY } from "./contest/address.ts";
import { dailyPuzzle } from "./daily/daily-puzzle.ts";
import { extras } from "./lazy.ts";
import { pupilPages } from "./pupil/lazy.ts";

export const battleWordsBox: GameBox = {
  id: label.id,
  lid,
  colour: label.colour,
  query: CHALLENGE_QUERY,
  daily: dailyPuzzle,
  teachPath: "/teach",
  words: import.meta.glob("../text/*.json", { import: "box", eager: true }),
  findById: findChallenge,
  loadText,
  async loadScreens(): Promise<ComponentType> {
    // Otherwise a pupil's pages would be asked for only once the board's script has arrived.
    if (location.pathname.includes("/class/")) void pupilPages.load();
    return (await import("./BattleWords.tsx")).BattleWords;
  },
  loadExtras: extras.load,
};
