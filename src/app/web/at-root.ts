import { navigate, useBrowserLocation } from "wouter/use-browser-location";

/** The ID of the game that is the whole site, if the server has named one. */
export function onlyGameId(): string | undefined {
  return document.documentElement.dataset.game;
}

export function hrefAtRoot(href: string): string {
  return href.replace(new RegExp(`^/${onlyGameId()}/?(?=$|[?#])`), "/");
}

const navigateAtRoot: typeof navigate = (to, options) => navigate(hrefAtRoot(`${to}`), options);

/**
 * Shows the only game's first screen at the site's root. The game still sees `/ID`, and its other
 * addresses stay under that, so a link means the same on either kind of site.
 */
export function useLocationAtRoot(): [string, typeof navigate] {
  const [path] = useBrowserLocation();
  return [path === "/" ? `/${onlyGameId()}` : path, navigateAtRoot];
}
