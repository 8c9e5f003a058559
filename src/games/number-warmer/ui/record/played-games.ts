// What the record stores. Every game is kept under an ID, and totals are never stored, so that
// games from several tabs, devices and backups can be put together without counting one twice.

import * as z from "zod/mini";
import { freshId } from "#engine/random.ts";
import { defineSetting, defineSettingGroup } from "#web/saved/setting.ts";
import { LEVELS, MODELS } from "../../opponents.ts";

/** With more games than this, the oldest go into an archive, which keeps only their results. */
export const MOST_IN_FULL = 300;
const GAMES_PER_ARCHIVE = 100;
/** More than the finished games that a player's tables can still be showing. */
const MOST_ERASED = 100;

const count = z.int().check(z.gte(0));

const rival = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("sparky"), level: z.enum(LEVELS) }),
  z.object({ kind: z.literal("model"), model: z.enum(MODELS) }),
  z.object({ kind: z.literal("person"), name: z.string() }),
]);

const gameResult = z.object({
  rival,
  tricky: z.boolean(),
  /** A game is `unfinished` from the player's first guess until its end is seen. */
  result: z.enum(["won", "lost", "drawn", "unfinished"]),
  /** Whether Sparky made a guess for either player. */
  stoodIn: z.boolean(),
});

const playedGame = z.extend(gameResult, {
  id: z.string(),
  /** When this result was first seen. */
  at: count,
  /** The player's own guesses in a finished plain game, and how many of them were slips. */
  play: z.optional(z.object({ guesses: count, slips: count })),
});

/** It never changes once written, so two tabs cannot overwrite each other's games. */
const archive = z.object({
  id: z.string(),
  results: z.array(z.extend(gameResult, { games: z.array(z.string()) })),
});

/** Whom a game was against. Each of Sparky's levels is a rival of its own. */
export type Rival = z.infer<typeof rival>;
export type GameResult = z.infer<typeof gameResult>;
export type PlayedGame = z.infer<typeof playedGame>;
export type Archive = z.infer<typeof archive>;
/** A game that is kept in full, or what an archive has left of one. */
export type CountedGame = GameResult & Pick<PlayedGame, "id"> & Partial<PlayedGame>;

export const playedGames = defineSettingGroup("number-warmer:record", playedGame);
export const archives = defineSettingGroup("number-warmer:archive", archive);

/** The latest games that were erased, which must not come back when their table is opened again. */
export const erasedGames = defineSetting("number-warmer:erased", z.array(z.string()), []);

/** Of two entries for one game, the one that saw it end, and otherwise the earlier. */
export function mergeGames(one: PlayedGame, other: PlayedGame): PlayedGame {
  if (isFinished(one) !== isFinished(other)) return isFinished(one) ? one : other;
  return other.at < one.at ? other : one;
}

export function isFinished({ result }: GameResult): boolean {
  return result !== "unfinished";
}

/** Every game once, the latest first. */
export function countedGames(
  inFull: readonly PlayedGame[],
  archived: readonly Archive[],
): CountedGame[] {
  const games = new Map<string, CountedGame>();
  for (const game of [...latestFirst(inFull), ...archived.flatMap(unpack)]) {
    if (isNews(game, games.get(game.id))) games.set(game.id, game);
  }
  return [...games.values()];
}

/** Adds a game, or its ending, unless the record has it already. */
export function recordGame(game: PlayedGame): void {
  if (!isNews(game, playedGames.find(game.id)) || erasedGames.get().includes(game.id)) return;
  const archived = countedGames([], archives.get()).find(({ id }) => id === game.id);
  if (!isNews(game, archived)) return;
  playedGames.set(game.id, game);
  archiveOldest();
}

export function eraseRecord(): void {
  const games = latestFirst(playedGames.get());
  const finished = games.filter(isFinished).map(({ id }) => id);
  for (const { id } of games) playedGames.set(id, undefined);
  for (const { id } of archives.get()) archives.set(id, undefined);
  erasedGames.set([...finished, ...erasedGames.get()].slice(0, MOST_ERASED));
}

function isNews(game: GameResult, known: GameResult | undefined): boolean {
  return !known || (isFinished(game) && !isFinished(known));
}

function latestFirst(games: readonly PlayedGame[]): PlayedGame[] {
  return games.toSorted((one, other) => other.at - one.at);
}

function archiveOldest(): void {
  const games = playedGames.get();
  if (games.length <= MOST_IN_FULL) return;
  const oldest = latestFirst(games).slice(MOST_IN_FULL - GAMES_PER_ARCHIVE);
  const packed = pack(oldest);
  archives.set(packed.id, packed);
  // If storage is full, the games stay as they are, and the next one tries again.
  if (archives.isStored(packed.id)) for (const { id } of oldest) playedGames.set(id, undefined);
  else archives.set(packed.id, undefined);
}

function pack(games: readonly PlayedGame[]): Archive {
  const results = new Map<string, Archive["results"][number]>();
  for (const { id, rival, tricky, result, stoodIn } of games) {
    const shared = { rival, tricky, result, stoodIn };
    const key = JSON.stringify(shared);
    results.set(key, { ...shared, games: [...(results.get(key)?.games ?? []), id] });
  }
  return { id: freshId(), results: [...results.values()] };
}

export function unpack({ results }: Archive): CountedGame[] {
  return results.flatMap(({ games, ...result }) => games.map((id) => ({ ...result, id })));
}
