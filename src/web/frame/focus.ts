import { type DOMAttributes, useEffect, useRef } from "react";

/** Matches the element that has the focus when no control does. */
export const NO_CONTROL = "body, h1";

/** Focuses `element` if nothing has the focus, as when the focused element has been removed. */
export function focusIfLost(element: HTMLElement | null | undefined): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

/** A screen reader then says where the player is, and Tab goes on from the top of the screen. */
export function focusTitleIfLost(): void {
  const title = document.querySelector("h1");
  title?.setAttribute("tabindex", "-1");
  focusIfLost(title);
}

/**
 * Props for a part of the page. When whatever had the focus vanishes from that part, the focus goes
 * to its element that matches `fallback`, and not back to the top of the page.
 */
export function useKeptFocus(
  fallback = '[data-focus-fallback="true"]',
): DOMAttributes<HTMLElement> {
  const latest = useRef<{ part: HTMLElement; focused: Element }>(undefined);
  useEffect(() => {
    // A tap on the background also leaves the focus nowhere, and is no reason to move it.
    if (!latest.current || latest.current.focused.isConnected) return;
    focusIfLost(latest.current.part.querySelector<HTMLElement>(fallback));
  });
  return {
    onFocus({ currentTarget, target }): void {
      latest.current = { part: currentTarget, focused: target };
    },
  };
}
