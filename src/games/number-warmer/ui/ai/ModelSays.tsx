import type { ReactNode } from "react";
import type { Model, ModelRemark } from "../../opponents.ts";
import { Speech } from "./Speech.tsx";
import { useText } from "./text.ts";

/** A model's own words, or Sparky owning up to having played its turn. */
export function ModelSays({ model, remark }: { model: Model; remark: ModelRemark }): ReactNode {
  const t = useText();
  const name = t(`name.${model}`);
  if (remark.code === "sparky-stood-in") {
    const { guess, because } = remark.data;
    return (
      <Speech speaker="sparky" manner="standing-in">
        <b>{t("stoodIn.title", { name, guess })}</b>{" "}
        <span>{t(`stoodIn.${because}`, { name })}</span>
      </Speech>
    );
  }
  return (
    <Speech speaker={model}>
      <span className="for-screen-readers">{t("says", { name })}</span>{" "}
      <span dir="auto">{remark.data.reasoning}</span> <b dir="auto">{remark.data.banter}</b>
    </Speech>
  );
}
