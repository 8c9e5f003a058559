import { useEffect, useState } from "react";
import type { RoomRecord } from "#engine/room/record.ts";
import { useObservable } from "../state/observable.ts";
import { type Language, useLanguage } from "../text/language.ts";
import { type Bookmark, bookmarks } from "./bookmarks.ts";
import { transact } from "./database.ts";
import { parseSave } from "./save.ts";
import { dismissSeat, type HeldSeat, heldSeats, newestFirst, seatPath } from "./seats.ts";
import { DATABASE, reportRecovery, reportStorageError } from "./storage-problems.ts";

/** More would push the games themselves off a phone's screen. Dismissing one shows the next. */
const MOST_SEATS_OFFERED = 2;

export interface UnfinishedGame {
  readonly game: string;
  readonly path: string;
  /** Empty for a solo game. This browser's own player comes first. */
  readonly players: readonly string[];
  /** Shown in place of the players' names. */
  readonly label?: string;
  /** Removes it from the list. Only for games on the server, of which a browser can gather many. */
  readonly dismiss?: () => void;
}

/** The games to go back to: those on the server, then rooms in this browser. */
export function useUnfinishedGames(): readonly UnfinishedGame[] {
  const seats = useObservable(heldSeats);
  const marked = useObservable(bookmarks);
  const language = useLanguage();
  const [local, setLocal] = useState<readonly UnfinishedGame[]>([]);
  useEffect(() => {
    const look = (): void => void findLocalGames().then(setLocal, reportStorageError);
    look();
    // Importing a backup fires this event too, even in the tab that imports.
    addEventListener("storage", look);
    return () => removeEventListener("storage", look);
  }, []);

  return [...unfinishedSeats(seats), ...bookmarked(marked, language), ...local];
}

function bookmarked(marked: readonly Bookmark[], pageLanguage: Language): UnfinishedGame[] {
  return marked
    .toSorted((one, other) => other.markedAt - one.markedAt)
    .slice(0, MOST_SEATS_OFFERED)
    .map(({ game, path, label, language = pageLanguage }) => ({
      game,
      path,
      label: language === pageLanguage ? label : undefined,
      players: [],
      dismiss: () => bookmarks.set(path, undefined),
    }));
}

/** A match that is between games is listed too, after those with a game in progress. */
export function unfinishedSeats(seats: readonly HeldSeat[]): UnfinishedGame[] {
  return newestFirst(seats)
    .filter((held) => !held.finished)
    .sort((one, other) => Number(one.betweenGames ?? false) - Number(other.betweenGames ?? false))
    .slice(0, MOST_SEATS_OFFERED)
    .map(({ game, room, seat, players, own = seat }) => ({
      game,
      path: seatPath({ game, room, seat }),
      players: [...players.slice(own), ...players.slice(0, own)],
      dismiss: () => dismissSeat({ room, seat }),
    }));
}

export function isUnderWay({ table, places }: RoomRecord): boolean {
  if (!table || table.outcome) return false;
  // A solo game is set up as soon as its page opens, so it counts only after the first move.
  return places.length > 1 || table.sequence > 0;
}

async function findLocalGames(): Promise<UnfinishedGame[]> {
  const saves = await transact((transaction) => transaction.objectStore("rooms").getAll());
  reportRecovery(DATABASE);
  return saves.map(parseSave).flatMap((save) => {
    if (!save.ok || !isUnderWay(save.value)) return [];
    const room = save.value;
    const solo = room.places.length === 1;
    const names = room.places.flatMap((place) => (place.kind === "open" ? [] : [place.name]));
    return [{ game: room.game, path: `/${room.game}`, players: solo ? [] : names }];
  });
}
