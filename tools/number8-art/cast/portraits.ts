import { numberCard } from "../cards/number.ts";
import type { Svg } from "../parts/pen.ts";
import { COLOURS, type Tones } from "../parts/suits.ts";
import { avatar } from "./avatar.ts";
import type { Character } from "./character.ts";
import { figure } from "./figure.ts";

/** The four cards, the avatar and the figure of each character, by file name. */
export function portraits(
  troupe: readonly Character[],
  backdrop: (tones: Tones) => Svg,
): Map<string, Svg> {
  const files = new Map<string, Svg>();
  for (const [index, character] of troupe.entries()) {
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
