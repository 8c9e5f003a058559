import { type RefObject, useEffect, useRef } from "react";

/** Matches the element that has the focus when no control does. */
export const NOWHERE = "body, h1";

/** Gives a page's heading the focus when the page opens without it, or what held it vanishes. */
export function useFocusRescue(): RefObject<HTMLElement | null> {
  const page = useRef<HTMLElement>(null);
  const holder = useRef<Element>(undefined);

  useEffect(() => {
    const note = ({ target }: FocusEvent): void => {
      holder.current = target as Element;
    };
    addEventListener("focusin", note);
    return () => removeEventListener("focusin", note);
  }, []);

  // A tap on the background also leaves the focus nowhere, and is no reason to move it.
  useEffect(() => {
    if (document.activeElement !== document.body || holder.current?.isConnected) return;
    page.current?.querySelector("h1")?.focus({ preventScroll: true });
  });

  return page;
}
