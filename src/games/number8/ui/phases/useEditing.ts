import { useRef, useState } from "react";
import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";
import { anyPhase } from "../../rules/options.ts";
import type { Phase } from "../../rules/phases.ts";

/** The editor as it was left, impossible phases and all. Nothing, once its list is saved. */
export const unsavedPhases = defineSetting(
  "number8:unsaved-phases",
  z.optional(z.array(anyPhase)),
  undefined,
);

/** A phase with a key that stays with it as it is changed and moved. */
export interface Row {
  readonly key: number;
  readonly phase: Phase;
}

interface Editing {
  readonly rows: readonly Row[];
  readonly makeRow: (phase: Phase) => Row;
  readonly change: (rows: readonly Row[]) => void;
  /** Nothing, until there is a change to take back. */
  readonly undo?: () => void;
}

/** A list being edited. Every change is stored at once, and can be taken back. */
export function useEditing(start: readonly Phase[]): Editing {
  const keys = useRef(0);
  const makeRow = (phase: Phase): Row => ({ key: keys.current++, phase });
  const [versions, setVersions] = useState<readonly (readonly Row[])[]>(() => [
    (unsavedPhases.get() ?? start).map(makeRow),
  ]);

  function keep(changed: typeof versions): void {
    setVersions(changed);
    unsavedPhases.set(changed.at(-1)?.map(({ phase }) => phase));
  }

  return {
    rows: versions.at(-1) ?? [],
    makeRow,
    change: (rows) => keep([...versions, rows]),
    undo: versions.length > 1 ? () => keep(versions.slice(0, -1)) : undefined,
  };
}
