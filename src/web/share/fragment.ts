import { navigate, useLocationProperty } from "wouter/use-browser-location";

/** The address from its `#` on, where a link carries what no server should see. */
export function useFragment(): string {
  return useLocationProperty(() => location.hash);
}

/** So that a reload goes on with the game, and does not offer what the link carried again. */
export function dropFragment(): void {
  navigate(location.pathname + location.search, { replace: true, state: history.state });
}
