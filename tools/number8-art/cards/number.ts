import type { Character } from "../cast/character.ts";
import { letters } from "../parts/lettering.ts";
import { CREAM } from "../parts/palette.ts";
import { at, line, patch, type Svg } from "../parts/pen.ts";
import { footing } from "../parts/props.ts";
import { type Colour, SUITS, type Tones } from "../parts/suits.ts";
import { badge, card, namePlate } from "./frame.ts";

export function numberCard(
  character: Character,
  number: number,
  colour: Colour,
  backdrop: (tones: Tones) => Svg,
): Svg {
  const suit = SUITS[colour];
  return card(
    suit.base,
    backdrop(suit),
    at(
      184,
      226,
      { size: 0.97 },
      footing(-20, 130, 112),
      character.scene(character.body(character.moods[colour])),
    ),
    namePlate(character.name),
    badge(letters(String(number), 74, 107, 122, { fit: 100 })),
    at(
      53,
      164,
      { size: 0.88 },
      line(suit.mark, 25),
      line(suit.mark, 16, CREAM),
      patch(suit.mark, suit.deep),
    ),
  );
}
