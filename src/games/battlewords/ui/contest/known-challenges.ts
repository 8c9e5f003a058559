import * as z from "zod/mini";
import { bookmarks } from "#web/saved/bookmarks.ts";
import { defineSettingGroup } from "#web/saved/setting.ts";
import { gameId } from "../../contests/contest.ts";
import { target } from "../../contests/requests.ts";
import type { Challenge } from "../../contests/responses.ts";
import { pathOf } from "./address.ts";
import { ownToken } from "./tokens.ts";

const knownChallenge = z.object({
  id: gameId,
  /** What this browser did: shared a game, set a class its words, or opened someone's link. */
  part: z.enum(["sharer", "teacher", "player"]),
  /** The token that did it, which after an import may not be the one that plays. */
  player: z.string(),
  title: z.optional(z.string()),
  target: z.optional(target),
  since: z.number(),
  /** Taken off the list. Its token is kept, without which the link could not find its row or class. */
  unlisted: z.optional(z.literal(true)),
});

export type KnownChallenge = z.infer<typeof knownChallenge>;

/** The challenges that this browser has made or played, by ID. */
export const knownChallenges = defineSettingGroup("battlewords:challenge", knownChallenge);

/** Lists a challenge. One that is already known keeps its `part`, `player` and `since`. */
export function listChallenge(
  { id, variant, target }: Challenge,
  part: KnownChallenge["part"],
): void {
  const first = knownChallenges.find(id) ?? { id, part, player: ownToken(), since: Date.now() };
  knownChallenges.set(id, { ...first, title: variant.title, target, unlisted: undefined });
}

/** Takes it off the list and the home page, until its link is next opened. */
export function unlistChallenge({ id, part, player, since }: KnownChallenge): void {
  knownChallenges.set(id, { id, part, player, since, unlisted: true });
  bookmarks.set(pathOf({ kind: "challenge", id }), undefined);
}
