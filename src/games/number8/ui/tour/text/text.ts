import { defineText, type TextOf } from "#web/text/text.ts";
import type Words from "./en.json";

export type TourText = TextOf<typeof Words>;

export const { useText: useTourText, loadText } = defineText<typeof Words>(
  import.meta.glob("./*.json", { query: "?compiled", import: "default" }),
);
