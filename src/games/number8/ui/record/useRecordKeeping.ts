import { useEffect, useRef, useState } from "react";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/view.ts";
import { stepOf } from "../table/turn.ts";
import { type Badge, firstEarnedIn } from "./badges.ts";
import { playedGames } from "./played-games.ts";
import { noteSighting } from "./sighting.ts";
import { featsOfTurn, type PlayedTurn, turnInPlay } from "./turn-feats.ts";

export interface Earnings {
  /** Every badge that this game was the first to earn. */
  readonly badges: readonly Badge[];
  /** The latest of them to be earned together. Never any from before a reload. */
  readonly latest: readonly Badge[];
}

/** Keeps one game's entry in the record up to date. */
export function useRecordKeeping(
  room: Pick<Snapshot, "places" | "held">,
  { id: table, view, standInRounds }: TableSnapshot<View>,
  online: boolean,
): Earnings {
  const ownTurn = useRef<PlayedTurn>(undefined);
  const noted = useRef<string>(undefined);
  const [earnings, setEarnings] = useState<Earnings>(() => ({
    badges: firstEarnedIn(playedGames.get(), table),
    latest: [],
  }));

  useEffect(() => {
    function note(): void {
      const sighting = { table, online, room, view, standInRounds, ownTurn: ownTurn.current };
      noteSighting(sighting, Date.now());
      const badges = firstEarnedIn(playedGames.get(), table);
      setEarnings((before) => {
        const latest = badges.filter((badge) => !before.badges.includes(badge));
        return latest.length > 0 ? { badges, latest } : before;
      });
    }
    // Reading a long record takes milliseconds, so the many moves that add nothing leave it shut.
    const feats = ownTurn.current ? featsOfTurn(view, ownTurn.current) : [];
    const news = `${view.roundNumber} ${view.stage.kind} ${feats}`;
    if (news !== noted.current) note();
    noted.current = news;
    if (stepOf(view) === "play") {
      const place = room.places[view.turn.seat];
      if (place?.kind === "person" && !place.standIn) ownTurn.current = turnInPlay(view);
    }
    // Two tabs at one table may write at the same moment. The loser sees that, and writes again.
    return playedGames.subscribe(note);
  }, [table, online, room, view, standInRounds]);

  return earnings;
}
