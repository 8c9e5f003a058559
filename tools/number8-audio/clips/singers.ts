// Two stock synthetic voices at several sizes. None is modelled on anyone in the show.
import type { Singer } from "../../audio/studio/singer.ts";

export const BASS: Singer = { speaker: "awb", size: 1.06 };
export const TENOR: Singer = { speaker: "awb", size: 0.97 };
export const ALTO: Singer = { speaker: "slt", size: 1 };
export const TREBLE: Singer = { speaker: "slt", size: 0.92 };
export const BURPER: Singer = { speaker: "awb", size: 1.12, rasp: 0.4 };
