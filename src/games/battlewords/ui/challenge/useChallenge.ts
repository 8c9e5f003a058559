import { type Result, refuse } from "#engine/result.ts";
import { bookmarks } from "#web/saved/bookmarks.ts";
import { useRequestOnMount } from "#web/state/useRequest.ts";
import { gameId } from "../../contests/contest.ts";
import type { Challenge } from "../../contests/responses.ts";
import { pathOf } from "../contest/address.ts";
import { callContestApi } from "../contest/api.ts";

interface Lookup {
  /** Absent while the server is being asked. */
  readonly found?: Result<Challenge>;
  readonly retry: () => void;
}

/** Looks a challenge up. Give the component a `key` if its ID can change. */
export function useChallenge(id: string): Lookup {
  const { answer, pending, send } = useRequestOnMount(() => lookUp(id));
  return { found: pending ? undefined : answer, retry: send };
}

async function lookUp(id: string): Promise<Result<Challenge>> {
  if (!gameId.safeParse(id).success) return refuse("no-such-challenge");
  const found = await callContestApi("challenge", { id });
  // A server can lose its disk, and the home page must then stop offering the game.
  if (!found.ok && found.refusal.code === "no-such-challenge")
    bookmarks.set(pathOf({ kind: "challenge", id }), undefined);
  return found;
}
