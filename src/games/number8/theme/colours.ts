/** For the browser's own bars, which cannot read the palette's custom properties. */
export const PAGE_COLOUR = "#662d91";
