import { useLocation, useRouter } from "wouter";

/**
 * The game's own address opens an unfinished game, unless its history entry has this state. A reload
 * keeps the state, and a fresh visit or another tab has none.
 */
export const AT_MENU = { atMenu: true };

/** The main menu's path from the site's root. */
export function useMenuPath(): string {
  return useRouter().base || "/";
}

/** The game's screens replace each other in the history, so that Back from the menu leaves the game. */
export function useMainMenu(): () => void {
  const [, navigate] = useLocation();
  const path = useMenuPath();
  return () => navigate(`~${path}`, { replace: true, state: AT_MENU });
}
