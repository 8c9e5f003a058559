/** Shows both players, during play, which numbers are still possible. */
export const NUMBER_LINE = "number-line";
