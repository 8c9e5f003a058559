import { defineLazyWithText } from "../frame/lazy.tsx";
import { loadText } from "./text/text.ts";

/** Downloaded only by someone who lists or links their devices. */
export const deviceScreens = defineLazyWithText(() => import("./screens.tsx"), loadText);
