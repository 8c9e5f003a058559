import { useState } from "react";
import { isSameJson } from "#engine/json.ts";
import type { Recap } from "#engine/room/pace/recap.ts";
import { useIsVisible } from "../../state/useIsVisible.ts";

export interface ShownRecap<Turn, Summary> extends Recap<Turn, Summary> {
  /** It is shown because the player has come back, and not because a round ended before them. */
  readonly isReturn: boolean;
  readonly dismiss: () => void;
}

interface Progress {
  /** The latest entry that the player has watched happen, or has dismissed on this page. */
  readonly seen: number;
  readonly wasLooking: boolean;
  readonly isReturn: boolean;
}

/**
 * The recap to show now, if any. Turns that the player watches need no telling, so it opens when
 * they come back to something new, or when a round ends. The server remembers a dismissal, and
 * nothing else, so a reload shows an unread recap again. Give the component a `key` for each game.
 */
export function useRecap<Turn, Summary>(
  recap: Recap<Turn, Summary> | undefined,
  online: boolean,
  onRead: (sequence: number) => unknown,
): ShownRecap<Turn, Summary> | undefined {
  const isLooking = useIsVisible() && online;
  const [progress, setProgress] = useState<Progress>({
    seen: 0,
    wasLooking: false,
    isReturn: false,
  });
  const seen = Math.max(progress.seen, recap?.read ?? 0);
  const unseen = recap?.entries.filter(({ sequence }) => sequence > seen) ?? [];
  const latest = unseen.at(-1)?.sequence ?? seen;
  const isReturn = unseen.length > 0 && (progress.isReturn || !progress.wasLooking || !isLooking);
  const isDue = isReturn || unseen.some(({ summary }) => summary !== undefined);

  const next = { seen: isDue ? seen : latest, wasLooking: isLooking, isReturn };
  if (!isSameJson(next, progress)) setProgress(next);

  if (!recap || !isDue) return undefined;
  return {
    ...(isReturn ? recap : { entries: unseen, read: recap.read }),
    isReturn,
    dismiss(): void {
      setProgress({ ...next, seen: latest, isReturn: false });
      onRead(latest);
    },
  };
}
