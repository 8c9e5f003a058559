// A Live table is played in one sitting, and a Relaxed one whenever each player has a moment.

import * as z from "zod/mini";
import { PACES, type Pace } from "./record.ts";

/** The `pace` in a request to host a table. Live is the default, and is not stored. */
export const chosenPace = z.pipe(
  z.optional(z.enum(PACES)),
  z.transform((pace) => (pace === "relaxed" ? pace : undefined)),
);

/** Takes a room's record, a snapshot or an invitation's details. */
export function isRelaxed({ pace }: { readonly pace?: Pace }): boolean {
  return pace === "relaxed";
}
