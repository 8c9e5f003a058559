import { BEAN } from "../parts/bean.ts";
import { at, inside, line, type Svg } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import type { Character } from "./character.ts";

const CHEST = "M-90 6Q-70 60 0 60Q70 60 90 6";

const WIDEST = 0.68;

/** Head and shoulders, rounded off below. */
export function avatar(character: Character): Svg {
  const size = Math.min(WIDEST, Math.round(12000 / (60 + character.height)) / 100);
  return picture(
    128,
    128,
    at(
      64,
      124 - 60 * size,
      { size },
      inside(`${CHEST}H150V-200H-150V6Z`, character.body(character.usualMood)),
      inside(BEAN, line(CHEST, 6)),
    ),
    character.token ? at(104, 102, { size: 0.52 }, character.token) : "",
  );
}
