import type { ReactNode } from "react";
import { LANGUAGES } from "#engine/language.ts";
import { Choice } from "../controls/Choice.tsx";
import { useSetting } from "../saved/setting.ts";
import { useObservable } from "../state/observable.ts";
import { chosenLanguage, missingLanguages } from "./language.ts";
import { useSharedText } from "./text.ts";

/** Each in its own language, so that it can be found from any other. */
const NAMES = { en: "English", es: "Español", fr: "Français" };

export function LanguageChoice(): ReactNode {
  const t = useSharedText();
  const [language, choose] = useSetting(chosenLanguage);
  const isMissing = useObservable(missingLanguages).includes(language);
  return (
    <Choice
      label={t("language")}
      options={LANGUAGES.map((value) => ({ value, label: NAMES[value], lang: value }))}
      value={language}
      onChange={choose}
      hint={isMissing ? t("languageMissing") : undefined}
    />
  );
}
