import type { ReactNode } from "react";
import { useLanguage } from "#web/text/language.ts";
import type { Language, Model, ModelRemark } from "../../opponents.ts";
import { useText } from "../../text/text.ts";
import { Speech } from "./Speech.tsx";

interface Props {
  readonly model: Model;
  /** The one that it was asked to speak when its room was made. */
  readonly language: Language;
  readonly remark: ModelRemark;
}

/** A model's own words, or Sparky owning up to having played its turn. */
export function ModelSays({ model, language, remark }: Props): ReactNode {
  const t = useText();
  const understood = useLanguage() === language;
  const name = t(`ai.name.${model}`);
  if (remark.code === "sparky-stood-in") {
    const { guess, because } = remark.data;
    return (
      <Speech speaker="sparky" manner="standing-in">
        <b>{t("ai.stoodIn.title", { name, guess })}</b>{" "}
        <span>{t(`ai.stoodIn.${because}`, { name })}</span>
      </Speech>
    );
  }
  const { reasoning, banter } = remark.data;
  const silent = !reasoning && !banter;
  return (
    <Speech speaker={model}>
      <span className="for-screen-readers">{t("ai.says", { name })}</span>{" "}
      {understood && !silent ? (
        <>
          <span dir="auto">{reasoning}</span> <b dir="auto">{banter}</b>
        </>
      ) : (
        <span>{t(silent ? "ai.silent" : "ai.otherLanguage")}</span>
      )}
    </Speech>
  );
}
