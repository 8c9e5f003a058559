/** The pictures that show a pack in the options, from the back of the fan to the front. */
export const PACK_SAMPLES: readonly string[] = ["card-back-number8", "card-blue-maggie-05"];
