import { isSameName } from "#engine/room/seating/namesakes.ts";
import { useText } from "../../text/text.ts";
import { CAST, type Character } from "../../theme/art.ts";
import type { Regular, Stop } from "../../tour/stops.ts";
import { type OwnEntrant, useOwnEntrant } from "../setup/own-entrant.ts";

export interface StopLineUp {
  readonly player: OwnEntrant;
  readonly rivals: readonly (Regular & { readonly name: string })[];
}

/**
 * Gives who sits down at a stop. If the player has a regular's name or picture, another of the cast
 * plays in that regular's place, at the same level.
 */
export function useLineUp(): (stop: Stop) => StopLineUp {
  const t = useText();
  const player = useOwnEntrant();
  const nameOf = (character: Character): string => t(`theme.cast.${character}`);
  const clashes = (character: Character): boolean =>
    character === player.character || isSameName(nameOf(character), player.name);

  return ({ regulars }) => {
    const spare = CAST.filter(
      (id) => !clashes(id) && regulars.every(({ character }) => character !== id),
    );
    const rivals = regulars.map(({ character: regular, level }) => {
      const character = (clashes(regular) && spare.shift()) || regular;
      return { character, level, name: nameOf(character) };
    });
    return { player, rivals };
  };
}
