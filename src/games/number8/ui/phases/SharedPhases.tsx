import { type ReactNode, Suspense } from "react";
import { lazyDialog } from "#web/frame/lazy-dialog.tsx";
import { dropFragment, useFragment } from "#web/share/fragment.ts";
import { parseLink } from "./link.ts";

const SharedOffer = lazyDialog(async () => (await import("./SharedOffer.tsx")).SharedOffer);

/** Offers the list that the address carries, if it carries one. */
export function SharedPhases(): ReactNode {
  const reading = parseLink(useFragment());
  return <Suspense>{reading && <SharedOffer reading={reading} onClose={dropFragment} />}</Suspense>;
}
