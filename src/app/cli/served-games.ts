import type { GameLabel } from "#engine/game.ts";
import { label as battleWords } from "#games/battlewords/label.ts";
import { servedBattleWords } from "#games/battlewords/server/served.ts";
import { label as numberWarmer } from "#games/number-warmer/label.ts";
import { servedNumberWarmer } from "#games/number-warmer/server/served.ts";
import { label as number8 } from "#games/number8/label.ts";
import { servedNumber8 } from "#games/number8/server/served.ts";
import type { ServedGame } from "#server/served-game.ts";

/** The games on the server. */
export const SERVED_GAMES: readonly ServedGame[] = [
  servedNumberWarmer,
  servedBattleWords,
  servedNumber8,
];

/** What `--game` chooses from. */
export const LABELS: readonly GameLabel[] = [numberWarmer, battleWords, number8];
