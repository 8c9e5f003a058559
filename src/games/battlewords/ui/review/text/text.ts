import { defineText, type TextOf } from "#web/text/text.ts";
import type Words from "./en.json";

export type ReviewText = TextOf<typeof Words>;

export const { useText: useReviewText, loadText } = defineText<typeof Words>(
  import.meta.glob("./*.json", { query: "?compiled", import: "default" }),
);
