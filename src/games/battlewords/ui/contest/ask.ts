import type * as z from "zod/mini";
import type { Result } from "#engine/result.ts";
import { callApi } from "#web/room/api.ts";
import type { League } from "../../contests/contest.ts";
import type { REQUESTS, Route } from "../../contests/requests.ts";
import type { Responses } from "../../contests/responses.ts";
import { knownChallenges } from "./known-challenges.ts";
import { ownToken, tokens } from "./tokens.ts";

type Body<Name extends Route> = Omit<z.input<(typeof REQUESTS)[Name]>, "player"> & {
  readonly player?: string;
};

/** However a body may name what it is about. */
interface About {
  readonly id?: string;
  readonly contest?: League;
  readonly league?: League;
  readonly player?: string;
}

const ONLY_LOOKING: readonly Route[] = ["challenge", "leaderboard"];

/** Asks the server as this device's player. Never rejects. */
export function ask<Name extends Route>(
  route: Name,
  body: Body<Name>,
): Promise<Result<Responses[Name]>> {
  const player = tokenFor(body) ?? (ONLY_LOOKING.includes(route) ? undefined : ownToken());
  return callApi("battlewords", route, { ...body, player });
}

/** A challenge that came in a backup is still asked about by the token that made or played it. */
function tokenFor({ id, contest, league = contest, player }: About): string | undefined {
  const challenge = league?.kind === "challenge" ? league.id : id;
  const known = challenge === undefined ? undefined : knownChallenges.find(challenge);
  return player ?? known?.player ?? tokens.get()[0];
}
