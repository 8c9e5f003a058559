import { INK } from "../parts/palette.ts";
import { at, OUTLINE, type Svg } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { DOWNTOWN } from "./downtown.ts";
import { EDGE_OF_TOWN } from "./edge-of-town.ts";
import { HILLS } from "./hills.ts";
import { HOME_STREETS } from "./home-streets.ts";
import { AFLOAT, END_OF_THE_ROAD, GOODS_TRAIN, HORIZON } from "./scenery/borders.ts";
import { AFTERNOON, MORNING } from "./scenery/day.ts";
import { DUSK, NIGHT } from "./scenery/evening.ts";

const LANDMARKS = Object.entries({ ...HOME_STREETS, ...DOWNTOWN, ...EDGE_OF_TOWN, ...HILLS });
const SCENERY = [
  MORNING,
  AFTERNOON,
  DUSK,
  NIGHT,
  AFLOAT,
  GOODS_TRAIN,
  HORIZON,
  END_OF_THE_ROAD,
].flat();

/** A drawing that a page shows with `<use>` inherits nothing from the root of its own file. */
const PEN = `fill="none" stroke="${INK}" stroke-width="${OUTLINE}" stroke-linecap="round" stroke-linejoin="round"`;

/**
 * All of the tour's drawings in one file, each under its ID, so that the map is one download. None
 * is clipped or shares an outline, so that a browser never has to follow an ID within the file.
 */
export function tourSheet(): Svg {
  const drawings = [...LANDMARKS, ...SCENERY].map(([id, svg]) => `<g id="${id}" ${PEN}>${svg}</g>`);
  return `<svg xmlns="http://www.w3.org/2000/svg"><defs>\n${drawings.join("\n")}\n</defs></svg>\n`;
}

/** Each landmark as a picture of its own, for the contact sheet. */
export function landmarkPictures(): [name: string, picture: Svg][] {
  return LANDMARKS.map(([id, svg]) => [`stop-${id}`, picture(280, 260, at(140, 225, {}, svg))]);
}
