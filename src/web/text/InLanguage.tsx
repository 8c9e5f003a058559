import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { useObservable } from "../state/observable.ts";
import { downloadLanguage } from "./catalogue.ts";
import { chosenLanguage, missingLanguages, PageLanguage } from "./language.ts";

/** Draws a page in the chosen language, and never half in one language and half in another. */
export function InLanguage({ children }: { readonly children: ReactNode }): ReactNode {
  const chosen = useObservable(chosenLanguage);
  const [current, setCurrent] = useState(chosen);
  const language = useObservable(missingLanguages).includes(current) ? "en" : current;

  // The old words stay on screen until all the new ones have arrived, and for good if they do not.
  useEffect(() => {
    if (chosen === current) return;
    downloadLanguage(chosen).then(
      () => {
        missingLanguages.set(missingLanguages.get().filter((missing) => missing !== chosen));
        if (chosenLanguage.get() === chosen) setCurrent(chosen);
      },
      () => missingLanguages.set([...missingLanguages.get(), chosen]),
    );
  }, [chosen, current]);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return <PageLanguage value={language}>{children}</PageLanguage>;
}
