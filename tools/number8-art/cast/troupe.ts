import { BARNEY } from "./barney.ts";
import { BART } from "./bart.ts";
import { BURNS } from "./burns.ts";
import type { Character } from "./character.ts";
import { FLANDERS } from "./flanders.ts";
import { GRAMPA } from "./grampa.ts";
import { HOMER } from "./homer.ts";
import { KRUSTY } from "./krusty.ts";
import { LISA } from "./lisa.ts";
import { MAGGIE } from "./maggie.ts";
import { MARGE } from "./marge.ts";
import { MOE } from "./moe.ts";
import { WIGGUM } from "./wiggum.ts";

/** In card order, 1 to 12. */
export const TROUPE: readonly Character[] = [
  HOMER,
  MARGE,
  BART,
  LISA,
  MAGGIE,
  GRAMPA,
  BURNS,
  BARNEY,
  MOE,
  KRUSTY,
  FLANDERS,
  WIGGUM,
];
