import { lazy, type ReactNode, Suspense, useSyncExternalStore } from "react";
import { LINK_KEY } from "../../words/own/link-key.ts";
import { NotDownloaded } from "../menu/NotDownloaded.tsx";

const Invitation = lazy(async () => {
  const downloaded = await import("./Invitation.tsx").catch(() => undefined);
  return { default: downloaded?.Invitation ?? NotDownloaded };
});

/** Offers the list that the address carries, if it carries one. */
export function SharedList(): ReactNode {
  const fragment = useSyncExternalStore(watchFragment, () => location.hash);
  if (!fragment.startsWith(LINK_KEY)) return null;
  return (
    <Suspense>
      <Invitation fragment={fragment} onClose={dropFragment} />
    </Suspense>
  );
}

function watchFragment(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** So that a reload goes on with the game, and does not offer the list again. */
function dropFragment(): void {
  history.replaceState(history.state, "", location.pathname + location.search);
  dispatchEvent(new Event("hashchange"));
}
