import * as z from "zod/mini";
import type { Schema } from "#engine/game.ts";
import { parseJson } from "#engine/json.ts";
import { accept, refuse } from "#engine/result.ts";
import { type Format, type ReadResult, upgrade } from "#engine/upgrade.ts";
import { type Observable, useObservable } from "../state/observable.ts";
import { throwIfDeletedSinceLoad } from "./deletion.ts";
import { keyOfSetting } from "./peek.ts";
import { noteSave } from "./saves.ts";
import {
  reportDamage,
  reportRecovery,
  reportStorageError,
  SAVED_BY_NEWER,
} from "./storage-problems.ts";

/** The prefix of the name under which an unreadable setting is kept. */
export const SET_ASIDE = "set-aside:";

export interface Setting<Value> extends Observable<Value> {
  readonly name: string;
}

export interface SettingFormat<Value = unknown> extends Format {
  /** The schema of the current version. */
  readonly schema: Schema<Value>;
}

/** The format of every setting whose code has loaded, by name. A group's name ends in a colon. */
export const settingFormats = new Map<string, SettingFormat>();

const stored = z.object({ format: z.int(), value: z.optional(z.unknown()) });

/**
 * A small value that this browser remembers, under `rumpus:NAME` in localStorage.
 * If storage fails the page keeps it, tells the player, and tries again whenever it is read.
 * Give a `format` once the value's shape has changed from the one that was released.
 */
export function defineSetting<Value>(
  name: string,
  schema: Schema<Value>,
  fallback: NoInfer<Value>,
  format?: Format,
): Setting<Value> {
  return openSetting(name, registerFormat(name, schema, format), fallback);
}

function registerFormat<Value>(
  name: string,
  schema: Schema<Value>,
  format: Format = { version: 1 },
): SettingFormat<Value> {
  const registered = { ...format, schema };
  settingFormats.set(name, registered);
  return registered;
}

/** The format of a setting, or of the group that it is a member of. */
export function findFormat(name: string): SettingFormat | undefined {
  return (
    settingFormats.get(name) ??
    [...settingFormats].find(([group]) => group.endsWith(":") && name.startsWith(group))?.[1]
  );
}

function openSetting<Value>(
  name: string,
  format: SettingFormat<Value>,
  fallback: NoInfer<Value>,
): Setting<Value> {
  const key = keyOfSetting(name);
  const { subscribe, notify } = makeStorageListeners();
  /** The value, and the text last seen in storage. `unsaved` means that the value is newer. */
  let cached: { text: string | null; value: Value; unsaved?: true } = {
    text: null,
    value: fallback,
  };

  function sync(): void {
    const text = localStorage.getItem(key);
    if (text === cached.text) return;
    const read = text === null ? accept(fallback) : parseSetting(text, format);
    if (read.ok) {
      cached = { text, value: read.value };
      return;
    }
    if (read.refusal.code === "newer") throw SAVED_BY_NEWER;
    reportDamage();
    localStorage.setItem(keyOfSetting(`${SET_ASIDE}${name}:${Date.now()}`), text ?? "");
    localStorage.removeItem(key);
    cached = { ...cached, text: null };
  }

  function store(value: Value): void {
    try {
      throwIfDeletedSinceLoad();
      sync();
      const text = value === undefined ? null : makeSetting(value, format);
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      cached = { text, value };
      reportRecovery(key);
      noteSave();
    } catch (error) {
      reportStorageError(error, key);
      cached = { ...cached, value, unsaved: true };
    }
  }

  return {
    name,
    get(): Value {
      try {
        sync();
        if (cached.unsaved) store(cached.value);
        else reportRecovery(key);
      } catch (error) {
        reportStorageError(error, key);
      }
      return cached.value;
    },
    set(value: Value): void {
      store(value);
      notify();
    },
    subscribe,
  };
}

export function makeSetting(value: unknown, { version }: Format): string {
  return JSON.stringify({ format: version, value });
}

export function parseSetting<Value>(text: string, format: SettingFormat<Value>): ReadResult<Value> {
  const { data } = stored.safeParse(parseJson(text));
  if (!data) return refuse("damaged");
  const upgraded = upgrade(data.value, data.format, format);
  if (!upgraded.ok) return upgraded;
  const checked = format.schema.safeParse(upgraded.value);
  return checked.success ? accept(checked.data) : refuse("damaged");
}

/** The listeners are called when another tab writes to storage, and by `notify`. */
function makeStorageListeners(): Pick<Observable<never>, "subscribe"> & { notify(): void } {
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
  return [useObservable(setting), setting.set];
}

export interface SettingGroup<Value> {
  readonly name: string;
  /** Every member, in no particular order. */
  readonly get: () => readonly Value[];
  /** One member, without reading the rest. */
  readonly find: (member: string) => Value | undefined;
  /** Whether a member is in storage, and not only on this page because storage has failed. */
  readonly isStored: (member: string) => boolean;
  /** Adds or replaces one member, or with `undefined` removes it. */
  readonly set: (member: string, value: Value | undefined) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

/**
 * A set of values with one schema, each under its own key. Kept as one list, some could be lost:
 * localStorage has no lock, so two tabs can rewrite a key at the same moment.
 */
export function defineSettingGroup<Value>(
  name: string,
  schema: Schema<Value>,
  format?: Format,
): SettingGroup<Value> {
  const prefix = keyOfSetting(`${name}:`);
  const memberFormat = registerFormat(`${name}:`, schema, format);
  const members = new Map<string, Setting<Value | undefined>>();
  const { subscribe, notify } = makeStorageListeners();
  let values: readonly Value[] = [];

  function settingOf(member: string): Setting<Value | undefined> {
    const setting =
      members.get(member) ??
      openSetting<Value | undefined>(`${name}:${member}`, memberFormat, undefined);
    members.set(member, setting);
    return setting;
  }

  return {
    name,
    subscribe,
    find: (member) => settingOf(member).get(),
    isStored: (member) => storedKeys().includes(prefix + member),
    get(): readonly Value[] {
      for (const key of storedKeys()) {
        if (key.startsWith(prefix)) settingOf(key.slice(prefix.length));
      }
      const found = [...members.values()].map(({ get }) => get()).filter((v) => v !== undefined);
      // React needs the same array for as long as nothing has changed.
      if (found.length !== values.length || found.some((v, i) => v !== values[i])) values = found;
      return values;
    },
    set(member: string, value: Value | undefined): void {
      settingOf(member).set(value);
      notify();
    },
  };
}

function storedKeys(): string[] {
  try {
    const keys = Object.keys(localStorage);
    reportRecovery("keys");
    return keys;
  } catch (error) {
    reportStorageError(error, "keys");
    return [];
  }
}
