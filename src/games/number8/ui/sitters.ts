import type { PublicPlace } from "#engine/snapshot.ts";
import type { Player, View } from "../rules/view.ts";
import { CAST, type Character } from "../theme/art.ts";

/** A player as the screens show them: what the game knows, with what the room knows. */
export interface Sitter extends Player {
  readonly seat: number;
  readonly name: string;
  readonly character: Character;
}

export function sittersAt(places: readonly PublicPlace[], view: View): Sitter[] {
  return view.players.map((player, seat) => {
    const place = places[seat];
    const avatar = place && "avatar" in place ? place.avatar : undefined;
    return {
      ...player,
      seat,
      name: place && "name" in place ? place.name : "",
      character: CAST.find((id) => id === (avatar ?? player.avatar)) ?? CAST[seat] ?? CAST[0],
    };
  });
}
