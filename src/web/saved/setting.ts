import * as z from "zod/mini";
import type { Schema } from "#engine/game.ts";
import { parseJson } from "#engine/json.ts";
import { useWatched, type Watched } from "../watched.ts";
import { reportStorageError, reportTrouble } from "./trouble.ts";

const SETTING_FORMAT = 1;

export type Setting<Value> = Watched<Value>;

/**
 * A small value that this browser remembers, under `rumpus:NAME` in localStorage.
 * If storage fails it lasts as long as the page does, and the player is told.
 */
export function defineSetting<Value>(
  name: string,
  schema: Schema<Value>,
  fallback: NoInfer<Value>,
): Setting<Value> {
  const key = keyOfSetting(name);
  const stored = z.object({ format: z.literal(SETTING_FORMAT), value: schema });
  const { subscribe, notify } = makeStorageWatch();
  /** The value, with the stored text that it stands for. */
  let known: { text: string | null; value: Value } = { text: null, value: fallback };

  function sync(): void {
    const text = localStorage.getItem(key);
    if (text === known.text) return;
    const parsed = stored.safeParse(parseJson(text ?? ""));
    if (text === null || parsed.success) {
      known = { text, value: parsed.success ? parsed.data.value : fallback };
      return;
    }
    reportTrouble("damaged");
    localStorage.setItem(`rumpus:set-aside:${name}:${Date.now()}`, text);
    localStorage.removeItem(key);
    known = { text: null, value: known.value };
  }

  return {
    get(): Value {
      try {
        sync();
      } catch (error) {
        reportStorageError(error);
      }
      return known.value;
    },
    set(value: Value): void {
      try {
        sync();
        const text = value === undefined ? null : JSON.stringify({ format: SETTING_FORMAT, value });
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
        known = { text, value };
      } catch (error) {
        reportStorageError(error);
        known = { ...known, value };
      }
      notify();
    },
    subscribe,
  };
}

export function keyOfSetting(name: string): string {
  return `rumpus:${name}`;
}

/** Tells its listeners of what other tabs store, and of whatever this tab `notify`s. */
export function makeStorageWatch(): Pick<Watched<never>, "subscribe"> & { notify(): void } {
  const listeners = new Set<() => void>();
  return {
    notify(): void {
      for (const listener of listeners) listener();
    },
    subscribe(listener: () => void): () => void {
      listeners.add(listener);
      addEventListener("storage", listener);
      return () => {
        listeners.delete(listener);
        removeEventListener("storage", listener);
      };
    },
  };
}

export function useSetting<Value>(setting: Setting<Value>): [Value, (value: Value) => void] {
  return [useWatched(setting), setting.set];
}
