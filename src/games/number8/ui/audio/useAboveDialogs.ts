import { type RefObject, useEffect } from "react";

/**
 * Shows a manual popover, and keeps it over every modal dialog. The top layer ignores `z-index`
 * and puts the latest element on top, so the popover is shown again whenever a dialog opens.
 */
export function useAboveDialogs(popover: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = popover.current;
    // Without popovers it is an ordinary fixed element, seen wherever no dialog covers it.
    if (!element?.togglePopover) return undefined;
    const raise = (): void => {
      if (!element.isConnected) return;
      element.togglePopover(false);
      element.togglePopover(true);
    };
    raise();
    const dialogs = new MutationObserver(raise);
    dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
    return () => dialogs.disconnect();
  }, [popover]);
}
