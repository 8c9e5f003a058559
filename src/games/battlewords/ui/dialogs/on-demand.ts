import { useEffect } from "react";
import { lazyDialog } from "#web/frame/lazy-dialog.tsx";

export const ResultDialog = lazyDialog(
  async () => (await import("./ResultDialog.tsx")).ResultDialog,
);
export const Logbook = lazyDialog(async () => (await import("./Logbook.tsx")).Logbook);

/** Fetches the dialogs once play has begun, so that a game can end after the network has gone. */
export function useDialogsAhead(begun: boolean): void {
  useEffect(() => {
    if (!begun) return;
    void Promise.allSettled([
      import("./ResultDialog.tsx"),
      import("./Logbook.tsx"),
      import("../record/ResultExtras.tsx"),
    ]);
  }, [begun]);
}
