import { type DOMAttributes, useEffect, useRef } from "react";

/**
 * When whatever had the focus leaves the table, the focus goes to the part marked `data-refuge`,
 * and not back to the top of the page.
 */
export function useKeptFocus(): DOMAttributes<HTMLElement> {
  const latest = useRef<{ table: HTMLElement; focused: Element }>(undefined);
  useEffect(() => {
    if (!latest.current || document.activeElement !== document.body) return;
    const { table, focused } = latest.current;
    if (focused.isConnected) return;
    table.querySelector<HTMLElement>('[data-refuge="true"]')?.focus({ preventScroll: true });
  });
  return {
    onFocus({ currentTarget, target }): void {
      latest.current = { table: currentTarget, focused: target };
    },
  };
}
