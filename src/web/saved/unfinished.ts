import { useEffect, useState } from "react";
import type { Language } from "#engine/language.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import { namesOf } from "#engine/room/snapshot.ts";
import type { TableStatus } from "#engine/room/summary.ts";
import { dismissTable, type OwnSeat, useOwnSeats } from "../player/tables.ts";
import { useObservable } from "../state/observable.ts";
import { useLanguage } from "../text/language.ts";
import { type Bookmark, bookmarks } from "./bookmarks.ts";
import { transact } from "./database.ts";
import { parseSave } from "./save.ts";
import { seatPath } from "./seats.ts";
import { DATABASE, reportRecovery, reportStorageError } from "./storage-problems.ts";

/** Of each kind that can pile up, how many come before the other kinds. */
const FIRST_OF_A_KIND = 2;

export interface UnfinishedGame {
  readonly game: string;
  readonly path: string;
  /** Empty for a solo game. This browser's own player comes first. */
  readonly players: readonly string[];
  /** Shown in place of the players' names. */
  readonly label?: string;
  /** Only for a table that the server has just described. */
  readonly status?: TableStatus;
  /** Removes it from the list. Only for games on the server, of which a player can gather many. */
  readonly dismiss?: () => void;
}

interface UnfinishedGames {
  /** The server's list, the latest seats and bookmarks that it lacks, then rooms in this browser. */
  readonly first: readonly UnfinishedGame[];
  readonly older: readonly UnfinishedGame[];
}

/** The games to go back to. */
export function useUnfinishedGames(): UnfinishedGames {
  const seats = useOwnSeats().map(seated);
  const marked = bookmarked(useObservable(bookmarks), useLanguage());
  const [local, setLocal] = useState<readonly UnfinishedGame[]>([]);
  useEffect(() => {
    const look = (): void => void findLocalGames().then(setLocal, reportStorageError);
    look();
    // Importing a backup fires this event too, even in the tab that imports.
    addEventListener("storage", look);
    return () => removeEventListener("storage", look);
  }, []);

  const firstSeats = seats.filter(({ status }) => status).length + FIRST_OF_A_KIND;
  return {
    first: [...seats.slice(0, firstSeats), ...marked.slice(0, FIRST_OF_A_KIND), ...local],
    older: [...seats.slice(firstSeats), ...marked.slice(FIRST_OF_A_KIND)],
  };
}

function seated(seat: OwnSeat): UnfinishedGame {
  const { game, players, status } = seat;
  const dismiss = status?.isYourTurn ? undefined : () => void dismissTable(seat);
  return { game, path: seatPath(seat), players, status, dismiss };
}

function bookmarked(marked: readonly Bookmark[], pageLanguage: Language): UnfinishedGame[] {
  return marked
    .toSorted((one, other) => other.markedAt - one.markedAt)
    .map(({ game, path, label, language = pageLanguage }) => ({
      game,
      path,
      label: language === pageLanguage ? label : undefined,
      players: [],
      dismiss: () => bookmarks.set(path, undefined),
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
    return [{ game: room.game, path: `/${room.game}`, players: solo ? [] : namesOf(room.places) }];
  });
}
