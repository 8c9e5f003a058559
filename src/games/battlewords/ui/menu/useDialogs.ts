import { createContext, startTransition, useCallback, useState } from "react";
import type { DialogName } from "./dialogs.ts";

type Open = (name: DialogName) => void;

export const OpenDialog = createContext<Open>(() => {});

/** Which of the top bar's dialogs is showing. It outlasts a board, which another tab may replace. */
export function useDialogs(): { showing?: DialogName; open: Open; close: () => void } {
  const [showing, setShowing] = useState<DialogName>();
  // A transition keeps the menu on screen while the dialog that it leads to downloads.
  const open = useCallback<Open>((name) => startTransition(() => setShowing(name)), []);
  const close = useCallback(() => setShowing(undefined), []);
  return { showing, open, close };
}
