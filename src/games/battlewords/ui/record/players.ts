import type { Millis } from "#engine/game.ts";
import { counted } from "./ranking.ts";
import type { GameResult } from "./results.ts";

export interface Player {
  /** The name without its case, so that "ann" and "Ann" are one. Empty for the anonymous player. */
  readonly id: string;
  /** As last typed. */
  readonly name?: string;
  /** Latest first. */
  readonly games: readonly GameResult[];
}

/** Only ranked games count. A figure is left out until there is a game to give it. */
export interface Statistics {
  readonly played: number;
  readonly average?: number;
  readonly best?: number;
  /** Of the games in which all six words were solved. */
  readonly fastest?: Millis;
}

/** Whoever played last comes first. */
export function playersOf(results: readonly GameResult[]): Player[] {
  const players = new Map<string, Player & { games: GameResult[] }>();
  for (const result of results.toSorted((one, other) => other.at - one.at)) {
    const id = result.name?.toLowerCase() ?? "";
    const player = players.get(id) ?? { id, name: result.name, games: [] };
    player.games.push(result);
    players.set(id, player);
  }
  return [...players.values()];
}

export function statisticsOf(history: readonly GameResult[]): Statistics {
  const games = counted(history);
  if (games.length === 0) return { played: 0 };
  const scores = games.map(({ score }) => score);
  const times = games.filter(({ ending }) => ending === "all-solved").map(({ took }) => took);
  return {
    played: games.length,
    average: scores.reduce((sum, score) => sum + score) / scores.length,
    best: Math.max(...scores),
    fastest: times.length > 0 ? Math.min(...times) : undefined,
  };
}
