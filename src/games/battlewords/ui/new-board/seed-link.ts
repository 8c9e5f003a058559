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
 * Starts the board that the address asks for, unless it is the current one, and resolves with
 * whether it did. The seed is then removed from the address, so that a reload does not replace a
 * later game with it.
 */
export async function openSeedLink(
  current: Variant | undefined,
  start: StartBoard,
  ask: Ask,
): Promise<boolean> {
  const link = parseSeedQuery(location.search);
  if (!link) return false;
  let opened = false;
  if (!link.ok) await ask({ kind: "bad-link", refusal: link.refusal });
  else if (!current || makeSeedQuery(current) !== makeSeedQuery(link.value)) {
    opened = await start({ kind: "seed", variant: link.value });
  }
  navigate(location.pathname + location.hash, { replace: true, state: history.state });
  return opened;
}
