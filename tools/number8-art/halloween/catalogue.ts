import { chugging } from "../animations/chugging.ts";
import { floatingPlum } from "../animations/floating-plum.ts";
import { avatar, portraits } from "../cast/portraits.ts";
import type { Svg } from "../parts/pen.ts";
import { spiderBack } from "./back.ts";
import { WEREWOLF } from "./costumes/barney.ts";
import { GHOST } from "./costumes/bart.ts";
import { SKELETON } from "./costumes/burns.ts";
import { LOBSTER } from "./costumes/flanders.ts";
import { VAMPIRE } from "./costumes/grampa.ts";
import { MUMMY } from "./costumes/homer.ts";
import { MONSTER } from "./costumes/krusty.ts";
import { WITCH } from "./costumes/lisa.ts";
import { PUMPKIN } from "./costumes/maggie.ts";
import { SPIDER } from "./costumes/marge.ts";
import { FAIRY } from "./costumes/moe.ts";
import { BAT } from "./costumes/ralph.ts";
import { CAT_BURGLAR } from "./costumes/wiggum.ts";
import { GHOST_SMOKE, ghostTrain, ghostTrainCard } from "./skip.ts";
import { graveyard } from "./spooks.ts";
import { townAtDusk } from "./town.ts";
import { BAT_PLUM, cauldron, cauldronCard } from "./wild.ts";

/** In card order, 1 to 12. */
const COSTUMES = [
  MUMMY,
  SPIDER,
  GHOST,
  WITCH,
  PUMPKIN,
  VAMPIRE,
  SKELETON,
  WEREWOLF,
  FAIRY,
  MONSTER,
  LOBSTER,
  CAT_BURGLAR,
];

/** Every drawing of the Halloween pack, by the name of the standard one that it replaces. */
export function halloweenCatalogue(): Map<string, Svg> {
  return portraits(COSTUMES, graveyard)
    .set("avatar-ralph", avatar(BAT))
    .set("card-wild-plum", cauldronCard())
    .set("card-skip-train", ghostTrainCard())
    .set("card-back-number8", spiderBack())
    .set("background-springfield", townAtDusk())
    .set("animation-wild-plum", floatingPlum(cauldron, BAT_PLUM))
    .set("animation-skip-train", chugging(ghostTrain, GHOST_SMOKE));
}
