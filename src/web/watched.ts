import { useSyncExternalStore } from "react";

/** A value that lives outside React, and tells those who watch it when it changes. */
export interface Watched<Value> {
  readonly get: () => Value;
  readonly set: (value: Value) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

export function makeWatched<Value>(initial: Value): Watched<Value> {
  const listeners = new Set<() => void>();
  let current = initial;
  return {
    get: () => current,
    set(value: Value): void {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener: () => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useWatched<Value>(watched: Omit<Watched<Value>, "set">): Value {
  return useSyncExternalStore(watched.subscribe, watched.get);
}
