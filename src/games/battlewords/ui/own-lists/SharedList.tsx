import { type ReactNode, Suspense, useSyncExternalStore } from "react";
import { LINK_KEY } from "../../words/own/link-key.ts";
import { download } from "../menu/download.ts";

const Invitation = download(async () => (await import("./Invitation.tsx")).Invitation);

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
