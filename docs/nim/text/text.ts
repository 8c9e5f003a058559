import { defineText } from "#web/text/text.ts";
import type Words from "./en.json";

const files = import.meta.glob("./*.json", { query: "?compiled", import: "default" });
export const { useText } = defineText<typeof Words>(files);
