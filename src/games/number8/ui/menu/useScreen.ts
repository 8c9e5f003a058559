import { useEffect, useState } from "react";
import * as z from "zod/mini";

const visit = z.object({
  number8: z.enum(["menu", "single", "multiplayer", "tutorial", "record", "table"]),
});

export type Screen = z.infer<typeof visit>["number8"];

/**
 * The screen that is showing. It is noted in the tab's history entry, so a reload comes back to it,
 * while a fresh visit or another tab begins at `opening`.
 */
export function useScreen(opening: Screen): [Screen, (screen: Screen) => void] {
  const [screen, show] = useState(() => visit.safeParse(history.state).data?.number8 ?? opening);
  useEffect(() => {
    history.replaceState(visitTo(screen), "");
  }, [screen]);
  return [screen, show];
}

/** The history state that opens on a screen. */
export function visitTo(screen: Screen): z.infer<typeof visit> {
  return { number8: screen };
}
