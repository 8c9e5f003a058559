import { useText } from "../../text/text.ts";

/** Writes a chance from 0 to 1. One that is slight is never rounded to nothing. */
export function usePercent(): (chance: number) => string {
  const t = useText();
  return (chance) => {
    if (chance > 0 && chance < 0.001) return t("review.tiny");
    return t("review.percent", { value: Number((100 * chance).toFixed(chance < 0.1 ? 1 : 0)) });
  };
}
