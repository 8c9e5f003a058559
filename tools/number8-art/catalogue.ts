import { chugging } from "./animations/chugging.ts";
import { floatingPlum } from "./animations/floating-plum.ts";
import { jumping } from "./animations/jumping.ts";
import { singing } from "./animations/singing.ts";
import { backCard } from "./cards/back.ts";
import { stage } from "./cards/frame.ts";
import { HEART_SMOKE, skipCard, train, trainMark } from "./cards/skip.ts";
import { hatOfPerfume, PLUM, wildCard } from "./cards/wild.ts";
import { portraits } from "./cast/portraits.ts";
import { TROUPE } from "./cast/troupe.ts";
import type { Svg } from "./parts/pen.ts";
import { burgerJoint } from "./scenes/burger-joint.ts";
import { powerPlant } from "./scenes/power-plant.ts";
import { tavern } from "./scenes/tavern.ts";
import { town } from "./scenes/town.ts";
import { BADGES } from "./table/badges.ts";
import { BUTTON_STATES, BUTTONS, button } from "./table/buttons.ts";
import { cloudCurtain, partingClouds } from "./table/clouds.ts";
import { logo } from "./table/logo.ts";
import { hamburgerMark, OWN_PHASE_ICONS, PHASE_ICONS } from "./table/phases.ts";
import { REACTIONS } from "./table/reactions.ts";
import { scorch, tyreFire } from "./table/tyre-fire.ts";
import { TWISTS } from "./twists/twists.ts";

/** Every drawing of the standard pack, by its file's name without the extension. */
export function catalogue(): Map<string, Svg> {
  const files = portraits(TROUPE, stage);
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
  files.set("icon-mark-train", trainMark());
  files.set("icon-mark-hamburger", hamburgerMark());
  files.set("background-springfield", town());
  files.set("background-moes-tavern", tavern());
  files.set("background-krusty-burger", burgerJoint());
  files.set("background-power-plant", powerPlant());
  files.set("ui-discard-tyre-fire", tyreFire());
  files.set("ui-discard-scorch", scorch());
  files.set("ui-loading-clouds-left", cloudCurtain("left"));
  files.set("ui-loading-clouds-right", cloudCurtain("right"));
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
