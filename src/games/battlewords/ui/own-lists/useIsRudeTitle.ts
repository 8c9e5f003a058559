import { useEffect } from "react";
import { defineLazy } from "#web/frame/lazy.tsx";
import { useObservable } from "#web/state/observable.ts";

const filter = defineLazy(() => import("./rude-title.ts"));

/**
 * Whether the server would refuse this name for a challenge. The check runs here, since nothing is
 * sent before the player agrees. Its word lists are downloaded only when there is a name to check,
 * and until they arrive every name passes.
 */
export function useIsRudeTitle(title: string | undefined): boolean {
  const loaded = useObservable(filter.result);
  const isNeeded = Boolean(title);
  useEffect(() => {
    if (isNeeded) void filter.load();
  }, [isNeeded]);
  return Boolean(title && loaded?.status === "fulfilled" && loaded.value.isRudeOnceTidied(title));
}
