import * as z from "zod/mini";
import { defineSettingGroup } from "#web/saved/setting-group.ts";
import { gameId } from "../../contests/contest.ts";
import { target } from "../../contests/requests.ts";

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
