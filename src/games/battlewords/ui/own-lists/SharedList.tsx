import { type ReactNode, Suspense } from "react";
import { lazyDialog } from "#web/frame/lazy-dialog.tsx";
import { dropFragment, useFragment } from "#web/share/fragment.ts";
import { LINK_KEY } from "../../words/own/link-key.ts";

const Invitation = lazyDialog(async () => (await import("./Invitation.tsx")).Invitation);

/** Offers the list that the address carries, if it carries one. */
export function SharedList(): ReactNode {
  const fragment = useFragment();
  if (!fragment.startsWith(LINK_KEY)) return null;
  return (
    <Suspense>
      <Invitation fragment={fragment} onClose={dropFragment} />
    </Suspense>
  );
}
