import { useEffect, useRef, useState } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import {
  hasStandIn,
  type PublicPlace,
  type Snapshot,
  type TableSnapshot,
} from "#engine/room/snapshot.ts";
import { botName, LEVELS, type Level } from "../../bots/levels.ts";
import type { RoundRecap } from "../../rules/recap.ts";
import { hasLaidDown } from "../../rules/turn.ts";
import type { View } from "../../rules/view.ts";
import { CAST } from "../../theme/art.ts";
import { seatedPlayers } from "../players.ts";
import { stepOf } from "../table/own-turn.ts";
import {
  type Badge,
  badgesForGame,
  badgesForTurn,
  firstEarnedIn,
  type PlayedTurn,
  turnInPlay,
} from "./badges.ts";
import {
  type GameEnding,
  mergeGames,
  type OwnSeat,
  type PlayedGame,
  playedGames,
  type RoundResult,
} from "./played-games.ts";

interface EarnedBadges {
  /** Every badge that this game was the first to earn. */
  readonly badges: readonly Badge[];
  /** The latest of them to be earned together. Never any from before a reload. */
  readonly latest: readonly Badge[];
}

/** Keeps one game's entry in the record up to date. */
export function useRecordKeeping(
  room: Pick<Snapshot, "places" | "held" | "recap">,
  { id: table, view, standInRounds }: TableSnapshot<View>,
  { online, isRecorded }: { readonly online: boolean; readonly isRecorded: boolean },
): EarnedBadges {
  const ownTurn = useRef<PlayedTurn>(undefined);
  const lastRecorded = useRef<string>(undefined);
  const [earned, setEarned] = useState<EarnedBadges>(() => ({
    badges: firstEarnedIn(playedGames.get(), table),
    latest: [],
  }));

  useEffect(() => {
    if (!isRecorded) return undefined;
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
  }, [table, online, isRecorded, room, view, standInRounds]);

  return earned;
}

/** What this device can see of a game at one moment. */
interface Progress {
  readonly table: string;
  readonly online: boolean;
  readonly room: Pick<Snapshot, "places" | "held" | "recap">;
  readonly view: View;
  readonly standInRounds?: TableSnapshot["standInRounds"];
  /** The latest turn that a person, and not a stand-in, played on this device. */
  readonly ownTurn?: PlayedTurn;
}

/** Adds whatever is new about a game to the record. */
export function recordProgress(progress: Progress, now: Millis): void {
  const { table, room, view, ownTurn } = progress;
  const stored = playedGames.find(table);
  // A game that is first seen when it is over was played elsewhere, or before a reset.
  if (room.held.length === 0 || (!stored && view.stage.kind === "over")) return;

  const seen = entryFor(progress, now);
  const merged = mergeGames(stored ?? seen, seen);
  const game = botPlayedMost(progress, merged) ? { ...merged, ending: stored?.ending } : merged;
  const isOwn = ownTurn !== undefined && !botStoodIn(progress, ownTurn.seat);
  const badges = [...(isOwn ? badgesForTurn(view, ownTurn) : []), ...badgesForGame(game, view)];
  const updated = mergeGames(game, { ...game, badges: dated(badges, now) });
  if (JSON.stringify(updated) !== JSON.stringify(stored)) playedGames.set(table, updated);
}

function entryFor(progress: Progress, now: Millis): PlayedGame {
  const { table, online, room, view } = progress;
  const furthest = Math.max(...view.players.map(({ completed }) => completed));
  const seats = seatedPlayers(room.places, view)
    .filter(({ seat }) => room.held.includes(seat))
    .map(({ seat, name, completed }): [Seat, OwnSeat] => {
      const result = botStoodIn(progress, seat) ? undefined : resultOfRound(view, seat);
      const rounds = {
        ...missedRounds(progress, seat),
        ...(result && { [view.roundNumber]: result }),
      };
      return [seat, { name, rounds, behind: furthest - completed }];
    });
  return {
    version: 1,
    table,
    online,
    players: view.players.length,
    phases: view.phases.length,
    level: strongestBot(room.places),
    seats: Object.fromEntries(seats),
    badges: {},
    ending: endingOf(view, now),
  };
}

/** Whether a bot has the seat, or has moved for it in this round, which is then not the person's. */
function botStoodIn({ room, view, standInRounds }: Progress, seat: Seat): boolean {
  return hasStandIn(room.places[seat]) || standInRounds?.[seat] === view.roundNumber;
}

/** Whether a bot stood in and the person played under half of the rounds. The result is then the bot's. */
function botPlayedMost({ room, view, standInRounds }: Progress, { seats }: PlayedGame): boolean {
  return room.held.some((seat) => {
    const ownRounds = Object.keys(seats[seat]?.rounds ?? {}).length;
    return standInRounds?.[seat] !== undefined && ownRounds < view.roundNumber / 2;
  });
}

function resultOfRound(view: View, seat: Seat): RoundResult | undefined {
  if (view.stage.kind === "playing" || !view.order.includes(seat)) return undefined;
  if (view.players[seat]?.handSize === 0) return "went-out";
  return hasLaidDown(view, seat) ? "laid-down" : "stuck";
}

/** The results of the rounds that ended at a Relaxed table since the seat's last turn. */
function missedRounds({ room, standInRounds }: Progress, seat: Seat): OwnSeat["rounds"] {
  const rounds = room.recap?.entries.flatMap(({ summary }) => (summary as RoundRecap) ?? []) ?? [];
  return Object.fromEntries(
    rounds
      .filter(
        ({ order, roundNumber }) => order.includes(seat) && roundNumber !== standInRounds?.[seat],
      )
      .map(({ roundNumber, summary: { ending }, laidDown }): [number, RoundResult] => {
        if (ending.kind === "went-out" && ending.seat === seat) return [roundNumber, "went-out"];
        return [roundNumber, laidDown.includes(seat) ? "laid-down" : "stuck"];
      }),
  );
}

function endingOf(view: View, at: Millis): GameEnding | undefined {
  const { stage, players } = view;
  if (stage.kind !== "over") return undefined;
  const { winner } = stage;
  const runnerUp = Math.max(...players.toSpliced(winner, 1).map(({ completed }) => completed));
  return {
    at,
    winner,
    rounds: view.roundNumber,
    margin: view.phases.length - runnerUp,
    score: view.keepScore ? players[winner]?.score : undefined,
  };
}

/** A bot that took over from a person was nobody's chosen opponent. */
function strongestBot(places: readonly PublicPlace[]): Level | undefined {
  const bots = places.flatMap((place) =>
    place.kind === "bot" && !place.tookOver ? [place.bot] : [],
  );
  return LEVELS.findLast((level) => CAST.some((who) => bots.includes(botName(level, who))));
}

function dated(badges: readonly Badge[], at: Millis): PlayedGame["badges"] {
  return Object.fromEntries(badges.map((badge) => [badge, at]));
}
