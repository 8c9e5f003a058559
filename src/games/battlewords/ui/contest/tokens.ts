import * as z from "zod/mini";
import { freshSeed } from "#engine/random.ts";
import { defineSetting } from "#web/saved/setting.ts";
import { REQUESTS } from "../../contests/requests.ts";

/**
 * The secrets by which the server knows this player. The first is the one that plays. Any others
 * came in a backup or from another device. The server has them too, unless it loses its database.
 */
export const tokens = defineSetting(
  "battlewords:tokens",
  z.readonly(z.array(REQUESTS["remove-all"].shape.player)),
  [],
);

/** Made when first needed, so a player who only looks at leaderboards has none. */
export function ownToken(): string {
  const token = tokens.get()[0] ?? freshSeed();
  if (tokens.get().length === 0) tokens.set([token]);
  return token;
}

export function uniteTokens(ours: readonly string[], theirs: readonly string[]): readonly string[] {
  return [...new Set([...ours, ...theirs])];
}
