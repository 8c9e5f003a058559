/** How a fragment that carries a list begins. Every page load looks, so it is apart from `link.ts`. */
export const LINK_KEY = "#list";
