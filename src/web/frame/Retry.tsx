import { type ReactNode, use, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { OpenBox } from "../game-box.ts";
import { checkServer, outage } from "../offline/outage.ts";
import { makeObservable, useObservable } from "../state/observable.ts";
import { useSharedText } from "../text/text.ts";

/** Set if a script arrived but could not be parsed, which means that the browser is too old. */
const hasMetNewerSyntax = makeObservable(false);
addEventListener("vite:preloadError", (event) => {
  if ("payload" in event && event.payload instanceof SyntaxError) hasMetNewerSyntax.set(true);
});

/** Why a screen did not load, as far as that is known. */
export function useFailureReason(): string {
  const t = useSharedText();
  const why = useObservable(outage);
  const need = use(OpenBox)?.needsServer ? "game" : "screen";
  if (useObservable(hasMetNewerSyntax)) return t("crash.tooOld");
  return t(why ? `crash.${why}.${need}` : "crash.body");
}

/** A button that reloads, which is the only way to make a browser retry a failed script. */
export function Retry(): ReactNode {
  const t = useSharedText();
  const why = useObservable(outage);
  const [hasFailedAgain, setHasFailedAgain] = useState(false);

  async function retry(): Promise<void> {
    setHasFailedAgain(false);
    // A reload with no server would swap this page for the browser's own, which has no way back.
    if (why) await checkServer();
    if (outage.get()) setHasFailedAgain(true);
    else location.reload();
  }

  return (
    <>
      <Button primary onClick={retry}>
        {t("crash.reload")}
      </Button>
      <p aria-live="polite">{why && hasFailedAgain && t("crash.still")}</p>
    </>
  );
}
