// It is apart from the link's format because the page's inline script reads it.

/** How a fragment that carries a list begins. */
export const LINK_KEY = "#list";
