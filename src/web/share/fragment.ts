import { navigate, useLocationProperty } from "wouter/use-browser-location";

/** The address from its `#` on, where a link carries what no server should see. */
export function useFragment(): string {
  return useLocationProperty(() => location.hash);
}

/** Takes the fragment off the address, so that a reload does not offer what it carried again. */
export function dropFragment(): void {
  navigate(location.pathname + location.search, { replace: true, state: history.state });
}
