import * as z from "zod/mini";
import type { Schema } from "#engine/game.ts";
import { parseJson } from "#engine/json.ts";
import { useWatched, type Watched } from "../watched.ts";
import { refuseIfOutlived } from "./deletion.ts";
import { reportStorageError, reportTrouble } from "./trouble.ts";

export const SETTING_FORMAT = 1;

/** Begins the name of whatever could not be read. */
export const SET_ASIDE = "set-aside:";

interface Stored<Value> {
  readonly format: typeof SETTING_FORMAT;
  readonly value: Value;
}

export interface Setting<Value> extends Watched<Value> {
  readonly name: string;
}

/** The schema of every setting whose code has loaded, by name. A group's name ends in a colon. */
export const storedForms = new Map<string, Schema<Stored<unknown>>>();

/**
 * A small value that this browser remembers, under `rumpus:NAME` in localStorage.
 * If storage fails it lasts as long as the page does, and the player is told.
 */
export function defineSetting<Value>(
  name: string,
  schema: Schema<Value>,
  fallback: NoInfer<Value>,
): Setting<Value> {
  return openSetting(name, enrol(name, schema), fallback);
}

/** Adds to `storedForms`, and gives what it added. */
export function enrol<Value>(name: string, schema: Schema<Value>): Schema<Stored<Value>> {
  const stored = z.object({ format: z.literal(SETTING_FORMAT), value: schema }) as Schema<
    Stored<Value>
  >;
  storedForms.set(name, stored);
  return stored;
}

/** A schema is slow to build, so the thousands of members that a group may have share one. */
export function openSetting<Value>(
  name: string,
  stored: Schema<Stored<Value>>,
  fallback: NoInfer<Value>,
): Setting<Value> {
  const key = keyOfSetting(name);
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
    localStorage.setItem(keyOfSetting(`${SET_ASIDE}${name}:${Date.now()}`), text);
    localStorage.removeItem(key);
    known = { text: null, value: known.value };
  }

  return {
    name,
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
        refuseIfOutlived();
        sync();
        const text = value === undefined ? null : makeSettingText(value);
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

export function makeSettingText(value: unknown): string {
  return JSON.stringify({ format: SETTING_FORMAT, value });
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
