import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";
import type { View } from "../../../rules/view.ts";
import { dealName } from "../deal-name.ts";

/** Stored, because until somebody draws, a reloaded round looks just like a new one. */
const watched = defineSetting("number8:deal-watched", z.string(), "");

export function isUnwatchedDeal(view: View): boolean {
  return isJustDealt(view) && watched.get() !== dealName(view);
}

export function noteWatched(view: View): void {
  const name = isJustDealt(view) ? dealName(view) : "";
  if (watched.get() !== name) watched.set(name);
}

function isJustDealt({ events }: View): boolean {
  return (
    events.length > 0 && events.every(({ type }) => type === "turned-up" || type === "skipped")
  );
}
