import { defineLazyWithText, fromExtras } from "#web/frame/lazy.tsx";
import { loadText } from "./text/text.ts";

const review = defineLazyWithText(() => import("./ReviewDialog.tsx"), loadText);

export const ReviewDialog = fromExtras(review, "ReviewDialog");
