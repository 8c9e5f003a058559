import type * as z from "zod/mini";
import { accept, type Result } from "#engine/result.ts";
import { mayHavePlayer } from "#web/copy/choice.ts";
import { makingPlayer } from "#web/player/player.ts";
import { callApi } from "#web/room/api.ts";
import { leagueOf, type Subject } from "../../contests/contest.ts";
import { MOST_TOKENS, type REQUESTS, type RouteName } from "../../contests/requests.ts";
import type { Responses } from "../../contests/responses.ts";
import { knownChallenges } from "./known-challenges.ts";
import { ownToken, tokens } from "./tokens.ts";

type Body<Name extends RouteName> = Omit<z.input<(typeof REQUESTS)[Name]>, "player"> & {
  readonly player?: string;
};

/** These are sent with no token if the player has none yet. Any other route makes one. */
const READ_ONLY: readonly RouteName[] = ["challenge", "leaderboard", "history"];

const MAKES_PLAYER: readonly RouteName[] = ["attempt", "make-challenge"];

/** Asks the server as this device's player. Never rejects. */
export async function callContestApi<Name extends RouteName>(
  route: Name,
  body: Body<Name>,
): Promise<Result<Responses[Name]>> {
  const player = tokenFor(body) ?? (READ_ONLY.includes(route) ? undefined : ownToken());
  const others = tokens.get().filter((token) => token !== player);
  const send = (): Promise<Result<Responses[Name]>> =>
    callApi("battlewords", route, {
      ...body,
      player,
      others: others.length > 0 ? others.slice(0, MOST_TOKENS) : undefined,
    });
  const answer = await (MAKES_PLAYER.includes(route) ? makingPlayer(send) : send());
  if (answer.ok || answer.refusal.code !== "token-withdrawn") return answer;
  // This device was unlinked from the token's player, so it goes on as somebody new.
  tokens.set(tokens.get().filter((token) => token !== player));
  return callContestApi(route, { ...body, player: undefined });
}

/** A challenge that came in a backup is still asked about with the token that made or played it. */
function tokenFor(body: Subject & { readonly player?: string }): string | undefined {
  const league = leagueOf(body);
  const known = league?.kind === "challenge" ? knownChallenges.find(league.id) : undefined;
  const held = tokens.get();
  return body.player ?? held.find((token) => token === known?.player) ?? held[0];
}

/** Takes every row that any of the player's tokens made off the leaderboards, and counts them. */
export async function removePublicRows(): Promise<Result<number>> {
  // An emptied browser has no token, and the cookie then finds the rows.
  if (mayHavePlayer()) ownToken();
  let removed = 0;
  for (const player of tokens.get()) {
    const answer = await callContestApi("remove-all", { player });
    if (!answer.ok) return answer;
    removed += answer.value.removed;
  }
  return accept(removed);
}
