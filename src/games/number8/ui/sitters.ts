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
    return {
      ...player,
      seat,
      name: place && "name" in place ? place.name : "",
      character: characterAt(place, seat),
    };
  });
}

/** The picture that a place chose, or else its seat's own. */
export function characterAt(place: PublicPlace | undefined, seat: number): Character {
  const avatar = place && "avatar" in place ? place.avatar : undefined;
  return CAST.find((id) => id === avatar) ?? CAST[seat] ?? CAST[0];
}

export function charactersTaken(places: readonly PublicPlace[]): Character[] {
  return places.flatMap((place, seat) => (place.kind === "open" ? [] : characterAt(place, seat)));
}
