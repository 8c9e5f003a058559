import { type ReactNode, Suspense, useDeferredValue, useLayoutEffect } from "react";
import { useWatched } from "../watched.ts";
import { chosenLanguage, missingLanguages, PageLanguage } from "./language.ts";

interface Props {
  /** A page that is not wholly translated stays wholly in English. */
  readonly translated: boolean;
  readonly children: ReactNode;
}

export function InLanguage({ translated, children }: Props): ReactNode {
  // Deferred, so that the old words stay on screen while the new ones download.
  const chosen = useDeferredValue(useWatched(chosenLanguage));
  // Nor is a page shown half in a language that has only half arrived.
  const isMissing = useWatched(missingLanguages).includes(chosen);
  const language = translated && !isMissing ? chosen : "en";
  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <PageLanguage value={language}>
      <Suspense>{children}</Suspense>
    </PageLanguage>
  );
}
