import { type ReactNode, Suspense, useDeferredValue, useLayoutEffect } from "react";
import { useWatched } from "../watched.ts";
import { chosenLanguage, missingLanguages, PageLanguage } from "./language.ts";

interface Props {
  readonly children: ReactNode;
}

export function InLanguage({ children }: Props): ReactNode {
  // Deferred, so that the old words stay on screen while the new ones download.
  const chosen = useDeferredValue(useWatched(chosenLanguage));
  // A page is never shown half in a language that has only half arrived.
  const isMissing = useWatched(missingLanguages).includes(chosen);
  const language = isMissing ? "en" : chosen;
  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <PageLanguage value={language}>
      <Suspense>{children}</Suspense>
    </PageLanguage>
  );
}
