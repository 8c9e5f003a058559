import { useEffect, useMemo, useState } from "react";
import type { Journal } from "#engine/journal.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Place } from "#engine/room/record.ts";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import { useLocalRoom } from "#web/room/useLocalRoom.ts";
import { bookmarks } from "#web/saved/bookmarks.ts";
import { useLanguage } from "#web/text/language.ts";
import { botName } from "../../bots/levels.ts";
import { label as box } from "../../label.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import type { GameFacts } from "../../tour/feats.ts";
import { optionsAt, plainJournal, type TourView, tourGame } from "../../tour/game.ts";
import { starsWon } from "../../tour/progress.ts";
import { findStop, type Stop } from "../../tour/stops.ts";
import { localKit } from "../kit.ts";
import { useLineUp } from "./line-up.ts";
import { useTourText } from "./text/text.ts";
import { mergeTries, tourTries } from "./tries.ts";

export const MAP_PATH = "/tour";

export function pathOfStop({ id }: Stop): string {
  return `${MAP_PATH}/${id}`;
}

/** The tour's saved game. Its table is plain Number 8, as the hints, the review and the check expect. */
export interface SavedGame {
  readonly stop: Stop;
  readonly facts: GameFacts;
  readonly snapshot: Snapshot<View>;
  readonly table: TableSnapshot<View>;
}

export interface TourRoom {
  readonly isOpening: boolean;
  /** Absent before the first deal, or if the game is at a stop that this release does not have. */
  readonly game?: SavedGame;
  readonly controls: RoomControls<Move>;
  readonly journal: () => Promise<Journal | undefined>;
  /** Replaces the saved game with a fresh deal. */
  readonly deal: (stop: Stop) => Promise<void>;
}

const tourKit = localKit(tourGame);

/** The tour's one room, whose bots move only while their stop is the one on screen. */
export function useTourRoom(onScreen: Stop | undefined): TourRoom {
  const lineUpAt = useLineUp();
  const [isAtTable, setIsAtTable] = useState(false);
  const { state, controls, begin, journal } = useLocalRoom(tourKit, { botsPaused: !isAtTable });
  const snapshot = state.status === "open" ? state.snapshot : undefined;
  const game = useMemo(() => snapshot && savedGameOf(snapshot), [snapshot]);
  const isShown = game !== undefined && game.stop === onScreen;
  if (isShown !== isAtTable) setIsAtTable(isShown);

  // Also on the map, in case the page was closed on the last move.
  useEffect(() => game && keepTry(game), [game]);
  useBookmark(game, isShown);

  function deal(stop: Stop): Promise<void> {
    const { player, rivals } = lineUpAt(stop);
    const bots = rivals.map(
      ({ name, character: avatar, level }): Place => ({
        kind: "bot",
        name,
        avatar,
        bot: botName(level, avatar),
      }),
    );
    return begin({
      options: optionsAt(stop),
      places: [{ kind: "person", name: player.name, avatar: player.character }, ...bots],
    });
  }

  return {
    isOpening: state.status === "opening",
    game,
    controls,
    journal: () => journal().then((lines) => lines && plainJournal(lines)),
    deal,
  };
}

function savedGameOf(snapshot: Snapshot<TourView>): SavedGame | undefined {
  if (!snapshot.table) return undefined;
  const { tour, ...view } = snapshot.table.view;
  const stop = findStop(tour.stop);
  const table = { ...snapshot.table, view };
  return stop && { stop, facts: tour, snapshot: { ...snapshot, table }, table };
}

function keepTry({ stop, facts, table: { id: table } }: SavedGame): undefined {
  if (!facts.result) return;
  const played = { table, stop: stop.id, at: Date.now(), stars: starsWon(stop, facts) };
  const kept = tourTries.find(table);
  if (kept && played.stars.every((star) => kept.stars.includes(star))) return;
  tourTries.set(table, kept ? mergeTries(kept, played) : played);
}

/** Lists an unfinished stop among the home page's games to carry on with. */
function useBookmark(game: SavedGame | undefined, isShown: boolean): void {
  const t = useTourText();
  const language = useLanguage();
  const isKnown = game !== undefined;
  const stop = game?.facts.result ? undefined : game?.stop;
  useEffect(() => {
    if (!isKnown) return;
    const path = stop && `/${box.id}${pathOfStop(stop)}`;
    for (const marked of bookmarks.get()) {
      const isStale = marked.path.startsWith(`/${box.id}${MAP_PATH}/`) && marked.path !== path;
      if (isStale) bookmarks.set(marked.path, undefined);
    }
    if (!stop || !path || !isShown) return;
    const label = t("bookmark", { stop: t(`stop.${stop.id}.name`) });
    bookmarks.set(path, { game: box.id, path, label, language, markedAt: Date.now() });
  }, [isKnown, isShown, stop, t, language]);
}
