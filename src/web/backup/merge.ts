import { isSameJson } from "#engine/json.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import { isUnderWay } from "../saved/unfinished.ts";
import type { Holdings, SetAsideGame } from "./holdings.ts";
import { collectionOf, type Inventory } from "./inventory.ts";
import { type Counts, type Tally, tallyOf } from "./tally.ts";

/** What must be written so that ours holds theirs too. Nothing of ours is lost but idle tables. */
export function additions(ours: Holdings, theirs: Holdings, inventory: Inventory): Holdings {
  const known = new Set(ours.setAsideGames.map(contentOf));
  return {
    name: ours.name === undefined ? theirs.name : undefined,
    settings: new Map(settingsToAdd(ours, theirs, inventory)),
    games: new Map(
      [...theirs.games].filter(([slot, { room }]) => givesWay(ours.games.get(slot)?.room, room)),
    ),
    setAsideSettings: new Map(
      [...theirs.setAsideSettings].filter(([name]) => !ours.setAsideSettings.has(name)),
    ),
    setAsideGames: theirs.setAsideGames.filter((game) => !known.has(contentOf(game))),
  };
}

/** What of theirs stays behind, because ours has something else in its place. */
export function leftOut(ours: Holdings, theirs: Holdings, inventory: Inventory): Tally {
  const counts: Counts = {
    games: gamesLeftOut(ours, theirs),
    name: ours.name && theirs.name && ours.name !== theirs.name ? 1 : 0,
  };
  for (const [name, value] of theirs.settings) {
    if (!ours.settings.has(name)) continue;
    const own = ours.settings.get(name);
    const { of: kind = "settings", unite, clashes } = collectionOf(name, inventory) ?? {};
    // A seat or a challenge that both have is the same one, whenever each last heard of it.
    if (kind === "seats" || kind === "challenges") continue;
    const lost = unite ? (clashes?.(own, value) ?? 0) : Number(!isSameJson(own, value));
    counts[kind] = (counts[kind] ?? 0) + lost;
  }
  return tallyOf(counts);
}

/** Games in progress, whose slots hold one of ours. */
function gamesLeftOut(ours: Holdings, theirs: Holdings): number {
  return [...theirs.games].filter(([slot, { room }]) => {
    const own = ours.games.get(slot)?.room;
    const played = isUnderWay(room) && room.table?.sequence !== 0;
    return played && own && isUnderWay(own) && !hasSeen(own, room);
  }).length;
}

function* settingsToAdd(
  ours: Holdings,
  theirs: Holdings,
  inventory: Inventory,
): Generator<[string, unknown]> {
  for (const [name, value] of theirs.settings) {
    if (!ours.settings.has(name)) {
      yield [name, value];
      continue;
    }
    const own = ours.settings.get(name);
    const united = collectionOf(name, inventory)?.unite?.(own, value) ?? own;
    if (!isSameJson(united, own)) yield [name, united];
  }
}

/** A finished game or an untouched board makes way for a game in progress. */
function givesWay(own: RoomRecord | undefined, theirs: RoomRecord): boolean {
  return !own || (!isUnderWay(own) && isUnderWay(theirs) && !hasSeen(own, theirs));
}

function hasSeen(own: RoomRecord, theirs: RoomRecord): boolean {
  return own.id === theirs.id && own.revision >= theirs.revision;
}

function contentOf({ slot, save, lines }: SetAsideGame): string {
  return JSON.stringify([slot, save, lines]);
}
