import { defineLazyWithText } from "#web/frame/lazy.tsx";
import { loadText } from "#web/groups/classes/text/text.ts";

export const pupilPages = defineLazyWithText(() => import("./Routes.tsx"), loadText);
