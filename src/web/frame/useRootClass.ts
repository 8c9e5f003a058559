import { useLayoutEffect } from "react";

/** Gives the root element a class. Sizes are in rems, which only the root's font size can scale. */
export function useRootClass(name: string | undefined): void {
  useLayoutEffect(() => {
    if (!name) return undefined;
    const { classList } = document.documentElement;
    classList.add(name);
    return () => classList.remove(name);
  }, [name]);
}
