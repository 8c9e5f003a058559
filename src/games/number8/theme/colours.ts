/** For the browser's own bars, which cannot read the palette's custom properties. */
export const PAGE_COLOUR = "#662d91";

export const CONFETTI_COLOURS = ["#fed90f", "#f7a3ca", "#00aeef", "#7bc142", "#ed1c24", "#662d91"];
