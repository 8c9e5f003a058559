import { useEffect, useEffectEvent, useState } from "react";
import { useChosenPack } from "../packs/useChosenPack.ts";
import { preload, preloadTheRest } from "./pictures.ts";

/** On a slow line, a screen that fills in is better than a longer wait. */
const LONGEST_WAIT_MILLIS = 1500;

/**
 * Whether the first pictures are here, once it is known which they are. The rest then follow, and
 * do so again for each card pack that is chosen.
 */
export function usePictures(first: readonly string[] | undefined): boolean {
  const [arrived, setArrived] = useState(false);
  const pack = useChosenPack();
  const known = first !== undefined;
  const fetchFirst = useEffectEvent(() => preload(first ?? []));

  useEffect(() => {
    if (!known) return;
    const patience = setTimeout(setArrived, LONGEST_WAIT_MILLIS, true);
    return () => clearTimeout(patience);
  }, [known]);

  useEffect(() => {
    if (!known || !pack) return;
    void fetchFirst().then(() => {
      setArrived(true);
      return preloadTheRest();
    });
  }, [known, pack]);

  return arrived;
}
