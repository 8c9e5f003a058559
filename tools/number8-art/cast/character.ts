import type { Mood } from "../parts/face.ts";
import type { Svg } from "../parts/pen.ts";
import type { Colour } from "../parts/suits.ts";

/** All that an avatar needs of a mascot, drawn about the centre of its bean. */
export interface Portrait {
  /** The face worn in the avatar. */
  usualMood: Mood;
  /** From the centre of the bean to the top of the hat, so that the avatar can fill its frame. */
  height: number;
  /** The body in costume, without limbs. */
  body(mood: Mood): Svg;
  /** A small prop for the avatar's corner, where the costume alone would not tell. */
  token?: Svg;
}

/**
 * A mascot with a number. On a card there is room from x = -165 to 100 and from y = -210 to 135,
 * less the badge and the suit, which cover the top left corner.
 */
export interface Character extends Portrait {
  id: string;
  name: string;
  /** The face worn on each colour of card. */
  moods: Record<Colour, Mood>;
  /** The whole pose, with props, around a body. */
  scene(body: Svg): Svg;
}
