import { type RefObject, useCallback, useEffect, useRef } from "react";

/** A page that has only just opened is read from its top. */
let isFirstBoard = true;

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
    if (!isFirstBoard && document.activeElement === document.body) focus();
    isFirstBoard = false;
  }, [focus]);

  return { ref, focus };
}
