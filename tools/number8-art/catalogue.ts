import { chugging } from "./animations/chugging.ts";
import { floatingPlum } from "./animations/floating-plum.ts";
import { jumping } from "./animations/jumping.ts";
import { singing } from "./animations/singing.ts";
import { backCard } from "./cards/back.ts";
import { stage } from "./cards/frame.ts";
import { HEART_SMOKE, skipCard, train } from "./cards/skip.ts";
import { hatOfPerfume, PLUM, wildCard } from "./cards/wild.ts";
import { BARNEY } from "./cast/barney.ts";
import { BART } from "./cast/bart.ts";
import { BURNS } from "./cast/burns.ts";
import type { Character } from "./cast/character.ts";
import { FLANDERS } from "./cast/flanders.ts";
import { GRAMPA } from "./cast/grampa.ts";
import { HOMER } from "./cast/homer.ts";
import { KRUSTY } from "./cast/krusty.ts";
import { LISA } from "./cast/lisa.ts";
import { MAGGIE } from "./cast/maggie.ts";
import { MARGE } from "./cast/marge.ts";
import { MOE } from "./cast/moe.ts";
import { avatar, portraits } from "./cast/portraits.ts";
import { RALPH } from "./cast/ralph.ts";
import { WIGGUM } from "./cast/wiggum.ts";
import type { Svg } from "./parts/pen.ts";
import { burgerJoint } from "./scenes/burger-joint.ts";
import { powerPlant } from "./scenes/power-plant.ts";
import { tavern } from "./scenes/tavern.ts";
import { town } from "./scenes/town.ts";
import { BADGES } from "./table/badges.ts";
import { BUTTON_STATES, BUTTONS, button } from "./table/buttons.ts";
import { partingClouds } from "./table/clouds.ts";
import { logo } from "./table/logo.ts";
import { hamburgerMark, OWN_PHASE_ICONS, PHASE_ICONS } from "./table/phases.ts";
import { REACTIONS } from "./table/reactions.ts";
import { scorch, tyreFire } from "./table/tyre-fire.ts";
import { BLACKOUT } from "./twists/blackout.ts";
import { DONUT_DAY } from "./twists/donut-day.ts";
import { GARAGE_SALE } from "./twists/garage-sale.ts";
import { LOTTERY } from "./twists/lottery.ts";
import { MELTDOWN } from "./twists/meltdown.ts";
import { MONORAIL } from "./twists/monorail.ts";
import { SNOW_DAY } from "./twists/snow-day.ts";
import { SPITE_FENCE } from "./twists/spite-fence.ts";

/** In card order, 1 to 12. */
export const CAST: readonly Character[] = [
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

/** The scene on each Springfield Event's card. The screen supplies its title. */
const TWISTS: Record<string, Svg> = {
  "donut-day": DONUT_DAY,
  meltdown: MELTDOWN,
  "snow-day": SNOW_DAY,
  "garage-sale": GARAGE_SALE,
  blackout: BLACKOUT,
  monorail: MONORAIL,
  "spite-fence": SPITE_FENCE,
  lottery: LOTTERY,
};

/** Every drawing of the standard pack, by its file's name without the extension. */
export function catalogue(): Map<string, Svg> {
  const files = portraits(CAST, stage);
  files.set("avatar-ralph", avatar(RALPH));
  files.set("card-wild-plum", wildCard());
  files.set("card-skip-train", skipCard());
  files.set("card-back-number8", backCard());
  files.set("ui-logo-number8", logo());
  for (const [index, [name, icon]] of PHASE_ICONS.entries())
    files.set(`icon-phase-${name}-0${index + 1}`, icon);
  for (const [kind, icon] of Object.entries(OWN_PHASE_ICONS)) files.set(`icon-own-${kind}`, icon);
  for (const [id, svg] of Object.entries(TWISTS)) files.set(`twist-${id}`, svg);
  for (const [id, svg] of Object.entries(BADGES)) files.set(`badge-${id}`, svg);
  for (const [id, svg] of Object.entries(REACTIONS)) files.set(`reaction-${id}`, svg);
  files.set("icon-mark-hamburger", hamburgerMark());
  files.set("background-springfield", town());
  files.set("background-moes-tavern", tavern());
  files.set("background-krusty-burger", burgerJoint());
  files.set("background-power-plant", powerPlant());
  files.set("ui-discard-tyre-fire", tyreFire());
  files.set("ui-discard-scorch", scorch());
  for (const [name, style] of Object.entries(BUTTONS)) {
    for (const state of BUTTON_STATES)
      files.set(`ui-button-${name}-${state}`, button(style, state));
  }
  files.set("animation-loading-clouds", partingClouds());
  files.set("animation-phase-number8", singing());
  files.set("animation-wild-plum", floatingPlum(hatOfPerfume, PLUM));
  files.set("animation-win-woohoo", jumping());
  files.set("animation-skip-train", chugging(train, HEART_SMOKE));
  return files;
}
