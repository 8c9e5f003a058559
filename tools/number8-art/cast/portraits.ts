import { badge, card, namePlate } from "../cards/frame.ts";
import { BEAN } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import { CREAM } from "../parts/palette.ts";
import { at, inside, line, patch, type Svg } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { footing } from "../parts/props.ts";
import { COLOURS, type Colour, SUITS, type Tones } from "../parts/suits.ts";
import type { Character, Portrait } from "./character.ts";

/** The four cards, the avatar and the figure of each character, by file name. */
export function portraits(
  cast: readonly Character[],
  backdrop: (tones: Tones) => Svg,
): Map<string, Svg> {
  const files = new Map<string, Svg>();
  for (const [index, character] of cast.entries()) {
    const number = String(index + 1).padStart(2, "0");
    for (const colour of COLOURS) {
      files.set(
        `card-${colour}-${character.id}-${number}`,
        numberCard(character, index + 1, colour, backdrop),
      );
    }
    files.set(`avatar-${character.id}`, avatar(character));
    files.set(`figure-${character.id}`, figure(character));
  }
  return files;
}

function numberCard(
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

const CHEST = "M-90 6Q-70 60 0 60Q70 60 90 6";

const WIDEST = 0.68;

/** Head and shoulders, rounded off below. */
export function avatar(character: Portrait): Svg {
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

/** The pose from the card, with nothing behind it. */
function figure(character: Character): Svg {
  return picture(
    300,
    370,
    at(178, 220, {}, footing(-20, 130, 112), character.scene(character.body(character.usualMood))),
  );
}
