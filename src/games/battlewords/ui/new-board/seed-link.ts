import { navigate } from "wouter/use-browser-location";
import { makeSeedQuery, parseSeedQuery } from "../../boards/seed-query.ts";
import type { Variant } from "../../rules/variant.ts";
import type { Ask } from "./QuestionDialog.tsx";
import type { StartBoard } from "./useNewBoard.ts";

/** The link that gives this board on any device. Only boards from built-in lists have one. */
export function seedLink(variant: Variant): string | undefined {
  const query = makeSeedQuery(variant);
  return query && `${location.origin}${location.pathname}${query}`;
}

/**
 * Lays out the board that the address asks for, unless it is the one in hand, and resolves with
 * whether it did. The seed then leaves the address, or a reload would bring it back over a later
 * game.
 */
export async function openSeedLink(
  inHand: Variant | undefined,
  start: StartBoard,
  ask: Ask,
): Promise<boolean> {
  const link = parseSeedQuery(location.search);
  if (!link) return false;
  let opened = false;
  if (!link.ok) await ask({ kind: "bad-link", refusal: link.refusal });
  else if (!inHand || makeSeedQuery(inHand) !== makeSeedQuery(link.value)) {
    opened = await start({ kind: "seed", variant: link.value });
  }
  navigate(location.pathname + location.hash, { replace: true, state: history.state });
  return opened;
}
