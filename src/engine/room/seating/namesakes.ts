// Players at one table are told apart by name, so a second Ann sits down as "Ann (2)".

import { NAME_LIMIT } from "../../name.ts";
import type { Place } from "../record.ts";
import { namesOf } from "../snapshot.ts";

const BLANKS = /[\s\p{Default_Ignorable_Code_Point}]/gu;
const NUMBER = / \(\d+\)$/;

/** Whether two names differ only in case, spacing, character width or invisible characters. */
export function isSameName(one: string, other: string): boolean {
  return foldName(one) === foldName(other);
}

/** A key that is the same for every way of typing one name. */
export function foldName(name: string): string {
  return name.normalize("NFKC").replace(BLANKS, "").toUpperCase();
}

export function isNameTaken(name: string, places: readonly Place[]): boolean {
  return places.some((place) => place.kind !== "open" && isSameName(place.name, name));
}

/** Puts a newcomer in an open seat, with a number after their name if someone else has it. */
export function seatNewcomer(places: readonly Place[], seat: number, newcomer: Place): Place[] {
  if (newcomer.kind === "open") return [...places];
  return places.with(seat, { ...newcomer, name: distinctName(newcomer.name, namesOf(places)) });
}

/** The name itself if it is free, and otherwise with the first number that makes it so. */
export function distinctName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let number = 2; taken.some((each) => isSameName(each, name)); number++) {
    name = numbered(wanted, number);
  }
  return name;
}

/** Gives a new room's players different names. Bots keep theirs, which the screens' text uses. */
export function withDistinctNames(places: readonly Place[]): Place[] {
  const isBot = (place: Place): number => Number(place.kind === "bot");
  const botsFirst = [...places.entries()].sort(([, one], [, other]) => isBot(other) - isBot(one));
  let seated = places.map((): Place => ({ kind: "open" }));
  for (const [seat, place] of botsFirst) seated = seatNewcomer(seated, seat, place);
  return seated;
}

/** Splits "Ann (2)" into "Ann" and " (2)", so that a screen can shorten the first part alone. */
export function splitNumber(name: string): { base: string; suffix: string } {
  const base = name.replace(NUMBER, "");
  return { base, suffix: name.slice(base.length) };
}

/** The result is still a valid name, because `clear-seat` has to send it back. */
function numbered(name: string, number: number): string {
  const suffix = ` (${number})`;
  const characters = [...splitNumber(name).base];
  while (characters.join("").length + suffix.length > NAME_LIMIT) characters.pop();
  return characters.join("").trimEnd() + suffix;
}
