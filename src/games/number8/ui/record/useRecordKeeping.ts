import { useEffect, useRef, useState } from "react";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/view.ts";
import { stepOf } from "../table/turn.ts";
import { type Badge, badgesForTurn, firstEarnedIn, type PlayedTurn, turnInPlay } from "./badges.ts";
import { playedGames } from "./played-games.ts";
import { recordProgress } from "./progress.ts";

interface EarnedBadges {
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
): EarnedBadges {
  const ownTurn = useRef<PlayedTurn>(undefined);
  const lastRecorded = useRef<string>(undefined);
  const [earned, setEarned] = useState<EarnedBadges>(() => ({
    badges: firstEarnedIn(playedGames.get(), table),
    latest: [],
  }));

  useEffect(() => {
    function record(): void {
      const progress = { table, online, room, view, standInRounds, ownTurn: ownTurn.current };
      recordProgress(progress, Date.now());
      const badges = firstEarnedIn(playedGames.get(), table);
      setEarned((before) => {
        const latest = badges.filter((badge) => !before.badges.includes(badge));
        return latest.length > 0 ? { badges, latest } : before;
      });
    }
    // Reading a long record takes milliseconds, so it is skipped for moves that add nothing.
    const turnBadges = ownTurn.current ? badgesForTurn(view, ownTurn.current) : [];
    const summary = `${view.roundNumber} ${view.stage.kind} ${turnBadges}`;
    if (summary !== lastRecorded.current) record();
    lastRecorded.current = summary;
    if (stepOf(view) === "play") {
      const place = room.places[view.turn.seat];
      if (place?.kind === "person" && !place.standIn) ownTurn.current = turnInPlay(view);
    }
    // Two tabs at one table may write at the same moment. The loser sees that, and writes again.
    return playedGames.subscribe(record);
  }, [table, online, room, view, standInRounds]);

  return earned;
}
