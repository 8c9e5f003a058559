// Play imports its extras from here, so that it does not wait for them.

import { defineLazy, fromExtras } from "#web/frame/lazy.tsx";

export const extras = defineLazy(() => import("./extras.ts"));

export const RecordScreen = fromExtras(extras, "RecordScreen");
export const Review = fromExtras(extras, "Review");
