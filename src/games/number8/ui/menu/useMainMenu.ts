import { useLocation, useRouter } from "wouter";

/**
 * The game's own address opens an unfinished game, unless its history entry has this state. A reload
 * keeps the state, and a fresh visit or another tab has none.
 */
export const AT_MENU = { atMenu: true };

/** As `AT_MENU`, just after a link's list of phases was chosen, which the menu then confirms. */
export const TOOK_PHASES = { ...AT_MENU, tookPhases: true };

/** The main menu's path from the site's root. */
export function useMenuPath(): string {
  return useRouter().base || "/";
}

/** The game's screens replace each other in the history, so that Back from the menu leaves the game. */
export function useMainMenu(state = AT_MENU): () => void {
  const [, navigate] = useLocation();
  const path = useMenuPath();
  return () => navigate(`~${path}`, { replace: true, state });
}
