import { battleWordsBox } from "#games/battlewords/ui/box.ts";
import { numberWarmerBox } from "#games/number-warmer/ui/box.ts";
import { number8Box } from "#games/number8/ui/box.ts";
import type { GameBox } from "#web/game-box.ts";

/** The games on the shelf. */
export const BOXES: readonly GameBox[] = [numberWarmerBox, battleWordsBox, number8Box];
