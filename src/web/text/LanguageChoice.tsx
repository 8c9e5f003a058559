import type { ReactNode } from "react";
import { Choice } from "../controls/Choice.tsx";
import { useSetting } from "../saved/setting.ts";
import { useFrameText } from "./frame-text.ts";
import { chosenLanguage, LANGUAGES } from "./language.ts";

/** Each in its own language, so that it can be found from any other. */
const NAMES = { en: "English", es: "Español", fr: "Français" };

export function LanguageChoice(): ReactNode {
  const t = useFrameText();
  const [language, choose] = useSetting(chosenLanguage);
  return (
    <Choice
      label={t("language")}
      options={LANGUAGES.map((value) => ({ value, label: NAMES[value] }))}
      value={language}
      onChange={choose}
    />
  );
}
