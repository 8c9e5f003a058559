import { useEffect } from "react";
import { usePathname } from "wouter/use-browser-location";
import { catchFocusAtTitle } from "#web/frame/dropped-focus.ts";

/** A page that has only just loaded is read from its top, and needs no help. */
let hasMoved = false;
for (const move of ["pushState", "popstate"]) {
  addEventListener(move, () => {
    hasMoved = true;
  });
}

/** Goes after a screen. Catches the focus that a link dropped, unless that screen has caught it. */
export function Arrival(): null {
  const path = usePathname();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new path is an arrival
  useEffect(() => (hasMoved ? onceTitled(catchFocusAtTitle) : undefined), [path]);
  return null;
}

/** A game may have no title until it has read its save. Gives the way to stop waiting. */
function onceTitled(act: () => void): () => void {
  const changes = new MutationObserver(look);
  function look(): void {
    if (!document.querySelector("h1")) return;
    changes.disconnect();
    act();
  }
  changes.observe(document.body, { childList: true, subtree: true });
  look();
  return () => changes.disconnect();
}
