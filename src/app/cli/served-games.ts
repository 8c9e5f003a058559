import { servedBattleWords } from "#games/battlewords/server/served.ts";
import { servedNumberWarmer } from "#games/number-warmer/server/served.ts";
import { servedNumber8 } from "#games/number8/server/served.ts";
import type { ServedGame } from "#server/served-game.ts";

/** The games on the server. */
export const SERVED_GAMES: readonly ServedGame[] = [
  servedNumberWarmer,
  servedBattleWords,
  servedNumber8,
];
