import { type ReactNode, Suspense, useDeferredValue, useLayoutEffect } from "react";
import { useWatched } from "../watched.ts";
import { chosenLanguage, PageLanguage } from "./language.ts";

interface Props {
  /** A page that is not wholly translated stays wholly in English. */
  readonly translated: boolean;
  readonly children: ReactNode;
}

export function InLanguage({ translated, children }: Props): ReactNode {
  // Deferred, so that the old words stay on screen while the new ones download.
  const chosen = useDeferredValue(useWatched(chosenLanguage));
  const language = translated ? chosen : "en";
  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <PageLanguage value={language}>
      <Suspense>{children}</Suspense>
    </PageLanguage>
  );
}
