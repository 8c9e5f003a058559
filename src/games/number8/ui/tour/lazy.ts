import { defineLazyWithText } from "#web/frame/lazy.tsx";
import { loadText } from "./text/text.ts";

export const tourPages = defineLazyWithText(() => import("./Routes.tsx"), loadText);
