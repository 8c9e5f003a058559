import * as z from "zod/mini";
import { defineSettingGroup } from "#web/saved/setting-group.ts";
import type { Challenge } from "../../contests/answers.ts";
import { gameId } from "../../contests/contest.ts";
import { target } from "../../contests/requests.ts";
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
});

export type KnownChallenge = z.infer<typeof knownChallenge>;

/** The challenges that this browser has made or played, by ID. */
export const knownChallenges = defineSettingGroup("battlewords:challenge", knownChallenge);

/** The first note of a challenge stands. */
export function noteChallenge(
  { id, variant, target }: Challenge,
  part: KnownChallenge["part"],
): void {
  if (knownChallenges.find(id)) return;
  const { title } = variant;
  knownChallenges.set(id, { id, part, player: ownToken(), title, target, since: Date.now() });
}
