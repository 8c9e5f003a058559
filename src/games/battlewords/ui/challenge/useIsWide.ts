import { useSyncExternalStore } from "react";

/** Room for a column beside the board and the deck, with neither made smaller to speak of. */
const WIDE = "(min-width: 1280px) and (min-aspect-ratio: 8 / 5) and (min-height: 560px)";

export function useIsWide(): boolean {
  return useSyncExternalStore(watchWidth, () => matchMedia(WIDE).matches);
}

function watchWidth(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}
