import { type DOMAttributes, useEffect, useRef } from "react";
import { catchFocus } from "./dropped-focus.ts";

/**
 * Props for a part of the page. When whatever had the focus vanishes from that part, the focus goes
 * to its element that matches `refuge`, and not back to the top of the page.
 */
export function useKeptFocus(refuge = '[data-refuge="true"]'): DOMAttributes<HTMLElement> {
  const latest = useRef<{ part: HTMLElement; focused: Element }>(undefined);
  useEffect(() => {
    // A tap on the background also leaves the focus nowhere, and is no reason to move it.
    if (!latest.current || latest.current.focused.isConnected) return;
    catchFocus(latest.current.part.querySelector<HTMLElement>(refuge));
  });
  return {
    onFocus({ currentTarget, target }): void {
      latest.current = { part: currentTarget, focused: target };
    },
  };
}
