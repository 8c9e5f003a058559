import type { Seat } from "#engine/game.ts";
import type { PublicPlace } from "#engine/room/snapshot.ts";
import type { Player, View } from "../rules/view.ts";
import { useText } from "../text/text.ts";
import { CAST, type Character } from "../theme/art.ts";
import { HABIT_OF } from "../theme/habits.ts";

/** A player as the screens show them: what the game knows, with what the room knows. */
export interface SeatedPlayer extends Player {
  readonly seat: number;
  readonly name: string;
  readonly character: Character;
}

export function seatedPlayers(places: readonly PublicPlace[], view: View): SeatedPlayer[] {
  return view.players.map((player, seat) => {
    const place = places[seat];
    const name = place && "name" in place ? place.name : "";
    return { ...player, seat, name, character: characterAt(places, seat) };
  });
}

export function characterAt(places: readonly PublicPlace[], seat: Seat): Character {
  return castOf(places).get(seat) ?? CAST[0];
}

/**
 * The character in each taken seat. If guests who arrive together choose the same one, the
 * first keeps it. A bot has priority over them all, since its picture goes with its name and its habit.
 */
export function castOf(places: readonly PublicPlace[]): Map<Seat, Character> {
  const isBot = (place: PublicPlace): number => Number(place.kind === "bot" && !place.tookOver);
  const taken = [...places.entries()]
    .filter(([, { kind }]) => kind !== "open")
    .sort(([, one], [, other]) => isBot(other) - isBot(one));
  const cast = new Map<Seat, Character>();
  const free = (): Character[] => CAST.filter((id) => ![...cast.values()].includes(id));
  for (const [seat, place] of taken) {
    const chosen = free().find((id) => "avatar" in place && id === place.avatar);
    if (chosen) cast.set(seat, chosen);
  }
  for (const [seat] of taken.sort(([one], [other]) => one - other)) {
    if (!cast.has(seat)) cast.set(seat, free()[0] ?? CAST[0]);
  }
  return cast;
}

/** Gives one line on how a character plays when it is a bot. */
export function useHabitText(): (character: Character) => string {
  const t = useText();
  return (character) => t(`habit.${HABIT_OF[character]}`);
}
