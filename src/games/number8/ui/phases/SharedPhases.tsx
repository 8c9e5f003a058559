import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { parseLink } from "./link.ts";

const SharedOffer = lazy(async () => ({
  default: (await import("./SharedOffer.tsx")).SharedOffer,
}));

/** Offers the list that the address carries, if it carries one. */
export function SharedPhases(): ReactNode {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const read = (): void => setFragment(location.hash);
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);

  function forget(): void {
    history.replaceState(history.state, "", location.pathname + location.search);
    setFragment("");
  }

  const reading = parseLink(fragment);
  return <Suspense>{reading && <SharedOffer reading={reading} onClose={forget} />}</Suspense>;
}
