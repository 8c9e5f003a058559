// Play imports its extras from here, so that it does not wait for them.

import { defineLazy, fromExtras } from "#web/frame/lazy.tsx";
import { lateScreen } from "./loading/late-screen.tsx";

export const extras = defineLazy(() => import("./extras.ts"));

export const CheckGame = fromExtras(extras, "CheckGame");
export const DealEnding = lateScreen(extras, "DealEnding");
