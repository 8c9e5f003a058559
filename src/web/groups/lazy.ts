import { defineLazyWithText } from "../frame/lazy.tsx";
import { loadText } from "./text/text.ts";

/** Downloaded only by someone who opens a family's page, or a way into one. */
export const groupScreens = defineLazyWithText(() => import("./Routes.tsx"), loadText);
