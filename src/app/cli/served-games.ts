import type { ServedGame } from "#server/served-game.ts";

/** The games on the server. */
export const SERVED_GAMES: readonly ServedGame[] = [
  { id: "number-warmer" },
  { id: "battlewords" },
  { id: "number8" },
];
