import { type RefObject, useCallback, useEffect, useRef } from "react";

interface BoardFocus {
  readonly ref: RefObject<HTMLDivElement | null>;
  /** Puts the focus on the cell that last had it. */
  readonly focus: () => void;
}

/** The board is where the focus goes when what held it has gone, as the last game's buttons have. */
export function useBoardFocus(): BoardFocus {
  const ref = useRef<HTMLDivElement>(null);
  const focus = useCallback((): void => {
    ref.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, []);

  useEffect(() => {
    // A page that has only just opened is read from its top.
    const inUse = navigator.userActivation?.hasBeenActive;
    if (inUse && document.activeElement === document.body) focus();
  }, [focus]);

  return { ref, focus };
}
