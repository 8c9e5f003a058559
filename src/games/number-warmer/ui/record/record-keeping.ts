import { useEffect } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import { splitNumber } from "#engine/room/seating/namesakes.ts";
import type { PublicPlace, Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import { parseBotName } from "../../opponents.ts";
import { reviewPlain } from "../../review/plain-review.ts";
import type { View } from "../../rules/game.ts";
import { otherSeat, standInTurns } from "../room/players.ts";
import { type GameResult, type PlayedGame, type Rival, recordGame } from "./played-games.ts";

/** This much of a table's random ID tells a lifetime's games apart, and keeps an archive small. */
const ID_LENGTH = 10;

/** Keeps the record up to date with a room in which this browser has a seat. */
export function useRecordKeeping(snapshot: Snapshot<View>, seat: Seat): void {
  useEffect(() => {
    for (const game of gamesSeen(snapshot, seat, Date.now())) recordGame(game);
  }, [snapshot, seat]);
}

/** The room's game, and the one before it, which may have ended while the player was away. */
export function gamesSeen(snapshot: Snapshot<View>, seat: Seat, now: Millis): PlayedGame[] {
  const rival = rivalIn(snapshot.places[otherSeat(seat)]);

  function describe(
    { table, said }: Pick<Snapshot<View>, "table" | "said">,
    at: Millis,
  ): PlayedGame[] {
    if (!rival || !table) return [];
    const { view, outcome } = table;
    if (!outcome && view.guesses.every((guess) => guess.seat !== seat)) return [];
    const bySparky = standInTurns({ table, said });
    const game = {
      // Two tabs of one browser can be the two players, and each has a result against the other.
      id: `${table.id.slice(-ID_LENGTH)}${seat}`,
      at,
      rival,
      tricky: view.tricky,
      result: resultOf(table, seat),
      stoodIn: bySparky.size > 0,
    };
    if (!outcome || view.tricky) return [game];
    const own = reviewPlain(view.guesses).filter(
      ({ guess }, index) => guess.seat === seat && !bySparky.has(index + 1),
    );
    const play = { guesses: own.length, slips: own.filter(({ slip }) => slip).length };
    return [{ ...game, play }];
  }

  return [...describe({ table: snapshot.previous?.table }, now - 1), ...describe(snapshot, now)];
}

export function rivalIn(place: PublicPlace | undefined): Rival | undefined {
  if (!place || place.kind === "open") return undefined;
  // A friend who has the player's own name sits down as "Ann (2)" only when they join second.
  if (place.kind !== "bot") return { kind: "person", name: splitNumber(place.name).base };
  const ai = parseBotName(place.bot);
  if (!ai) return undefined;
  return ai.opponent === "sparky"
    ? { kind: "sparky", level: ai.level }
    : { kind: "model", model: ai.opponent };
}

function resultOf({ outcome }: TableSnapshot, seat: Seat): GameResult["result"] {
  if (!outcome) return "unfinished";
  if (outcome.winners.length === 0) return "drawn";
  return outcome.winners.includes(seat) ? "won" : "lost";
}
