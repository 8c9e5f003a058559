import type { Millis } from "#engine/game.ts";
import type { PlayedGame } from "./played-games.ts";

/** In the order of the shelf, which is roughly that of difficulty. */
export const BADGES = [
  "first-win",
  "no-wilds",
  "one-fell-swoop",
  "eventful",
  "game-designer",
  "full-house",
  "beat-lisa",
  "full-run",
  "plum-crazy",
  "choo-choo",
  "comeback",
  "clean-sweep",
] as const;
export type Badge = (typeof BADGES)[number];

/** When a badge was first earned, if it has been. */
export function earnedAt(games: readonly PlayedGame[], badge: Badge): Millis | undefined {
  const times = games.flatMap(({ badges }) => badges[badge] ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** The badges that one game was the first to earn. */
export function firstEarnedIn(games: readonly PlayedGame[], table: string): Badge[] {
  const { badges = {} } = games.find((game) => game.table === table) ?? {};
  return BADGES.filter((badge) => badge in badges && badges[badge] === earnedAt(games, badge));
}
