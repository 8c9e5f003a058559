import { at, type Svg } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { footing } from "../parts/props.ts";
import type { Character } from "./character.ts";

/** The pose from the card, with nothing behind it. */
export function figure(character: Character): Svg {
  return picture(
    300,
    370,
    at(178, 220, {}, footing(-20, 130, 112), character.scene(character.body(character.usualMood))),
  );
}
