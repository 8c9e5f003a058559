import { useEffect, useState } from "react";
import { useObservable } from "#web/state/observable.ts";
import type { View } from "../../rules/view.ts";
import type { Dictionary } from "../../words/dictionary.ts";
import { loadDictionary } from "../../words/load-dictionary.ts";
import { listLanguage } from "../known-words.ts";
import { extras } from "../lazy.ts";

/**
 * The dictionary of a built-in list's language, once it has arrived. A custom board has none,
 * because any spelling can be its answer, and a teacher wants to see the wrong ones.
 */
export function useDictionary({ custom, variant, mayGuess }: View): Dictionary | undefined {
  const language = custom ? undefined : listLanguage(variant);
  const [dictionary, setDictionary] = useState<Dictionary>();
  const hasExtras = useObservable(extras.result) !== undefined;

  // It is downloaded last of all. If that fails, each guess that is earned tries again.
  useEffect(() => {
    if (language && (hasExtras || mayGuess)) loadDictionary(language).then(setDictionary, () => {});
  }, [language, hasExtras, mayGuess]);

  return dictionary;
}
