import { useEffect, useState } from "react";
import { gamesReadyOffline } from "#web/offline/keep.ts";

/** The IDs of the games that would open with no server. */
export function useReadyOffline(): readonly string[] {
  const [ready, setReady] = useState<readonly string[]>([]);
  useEffect(() => {
    // Plain HTTP has no cache to look in, and a browser may refuse its own.
    gamesReadyOffline().then(setReady, () => {});
  }, []);
  return ready;
}
