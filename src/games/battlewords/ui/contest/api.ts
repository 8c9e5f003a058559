import type * as z from "zod/mini";
import { accept, type Result } from "#engine/result.ts";
import { callApi } from "#web/room/api.ts";
import type { League } from "../../contests/contest.ts";
import type { REQUESTS, RouteName } from "../../contests/requests.ts";
import type { Responses } from "../../contests/responses.ts";
import { knownChallenges } from "./known-challenges.ts";
import { ownToken, tokens } from "./tokens.ts";

type Body<Name extends RouteName> = Omit<z.input<(typeof REQUESTS)[Name]>, "player"> & {
  readonly player?: string;
};

/** The fields by which a request can name its challenge or its player. */
interface Subject {
  readonly id?: string;
  readonly contest?: League;
  readonly league?: League;
  readonly player?: string;
}

/** These are sent with no token if the player has none yet. Any other route makes one. */
const READ_ONLY: readonly RouteName[] = ["challenge", "leaderboard"];

/** Asks the server as this device's player. Never rejects. */
export function callContestApi<Name extends RouteName>(
  route: Name,
  body: Body<Name>,
): Promise<Result<Responses[Name]>> {
  const player = tokenFor(body) ?? (READ_ONLY.includes(route) ? undefined : ownToken());
  return callApi("battlewords", route, { ...body, player });
}

/** A challenge that came in a backup is still asked about with the token that made or played it. */
function tokenFor({ id, contest, league = contest, player }: Subject): string | undefined {
  const challenge = league?.kind === "challenge" ? league.id : id;
  const known = challenge === undefined ? undefined : knownChallenges.find(challenge);
  return player ?? known?.player ?? tokens.get()[0];
}

/** Takes every row that any of this browser's tokens made off the leaderboards, and counts them. */
export async function removePublicRows(): Promise<Result<number>> {
  let removed = 0;
  for (const player of tokens.get()) {
    const answer = await callContestApi("remove-all", { player });
    if (!answer.ok) return answer;
    removed += answer.value.removed;
  }
  return accept(removed);
}
