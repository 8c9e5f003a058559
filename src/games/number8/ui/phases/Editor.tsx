import clsx from "clsx";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { flawIn, MOST_PHASES, type Phase } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import { ThemedButton } from "../ThemedButton.tsx";
import styles from "./Editor.module.css";
import { EditorRow } from "./EditorRow.tsx";
import { chooseOwn, unsavedPhases, useLists } from "./lists.ts";
import sheet from "./sheet.module.css";

const NEW_PHASE: Phase = [
  { kind: "set", size: 3 },
  { kind: "run", size: 3 },
];

interface Props {
  /** What to edit, unless an unsaved list is waiting. */
  readonly start: readonly Phase[];
  readonly onClose: () => void;
}

/** Edits the player's own list, one phase open at a time. */
export function Editor({ start, onClose }: Props): ReactNode {
  const t = useText();
  const { lists } = useLists();
  const { rows, makeRow, change, undo } = useEditing(start);
  const [openKey, setOpenKey] = useState(rows[0]?.key);
  /** It shows only while the rows are those that were refused, so the next change hides it. */
  const [refusal, setRefusal] = useState<{ of: readonly Row[]; words: string }>();
  const list = useRef<HTMLOListElement>(null);
  const refuse = (words: string): void => setRefusal({ of: rows, words });

  function add(): void {
    if (rows.length >= MOST_PHASES) {
      refuse(t("phases.editor.full", { count: MOST_PHASES }));
      return;
    }
    const row = makeRow(NEW_PHASE);
    change([...rows, row]);
    setOpenKey(row.key);
  }

  function remove(index: number): void {
    change(rows.toSpliced(index, 1));
    list.current?.focus({ preventScroll: true });
  }

  function save(): void {
    const flawed = rows.findIndex(({ phase }) => flawIn(phase));
    if (rows.length === 0) {
      refuse(t("phases.editor.noPhases"));
    } else if (flawed !== -1) {
      setOpenKey(rows[flawed]?.key);
      list.current?.children[flawed]?.querySelector("button")?.focus();
      refuse(t("phases.editor.flawed", { number: flawed + 1 }));
    } else {
      chooseOwn(rows.map(({ phase }) => phase));
      unsavedPhases.set(undefined);
      onClose();
    }
  }

  return (
    <Dialog
      title={t("phases.editor.title")}
      className={clsx(sheet.sheet, sheet.fixedHeight, styles.editor)}
      onDismiss={onClose}
      actions={
        <>
          {refusal?.of === rows && (
            <p role="alert" className={styles.refusal}>
              {refusal.words}
            </p>
          )}
          <Button aria-disabled={!undo} onClick={undo}>
            <Icon name="undo" />
            {t("phases.editor.undo")}
          </Button>
          <ThemedButton look="pencil" onClick={save}>
            {t("phases.editor.save")}
          </ThemedButton>
        </>
      }
    >
      <ol
        ref={list}
        tabIndex={-1}
        aria-label={t("phases.title")}
        className={clsx(sheet.phases, styles.rows)}
      >
        {rows.map((row, index) => (
          <EditorRow
            key={row.key}
            phase={row.phase}
            index={index}
            total={rows.length}
            open={row.key === openKey}
            onToggle={() => setOpenKey(row.key === openKey ? undefined : row.key)}
            onChange={(phase) => change(rows.with(index, { ...row, phase }))}
            onMove={(to) => change(rows.toSpliced(index, 1).toSpliced(to, 0, row))}
            onRemove={() => remove(index)}
          />
        ))}
      </ol>
      <Button className={styles.add} aria-disabled={rows.length >= MOST_PHASES} onClick={add}>
        <Icon name="plus" />
        {t("phases.editor.addPhase")}
      </Button>
      <fieldset className={styles.startFrom}>
        <legend>{t("phases.editor.startFrom")}</legend>
        {lists.map(({ name, phases }) => (
          <Button key={name} onClick={() => change(phases.map(makeRow))}>
            {t(`phaseLists.list.${name}`)}
          </Button>
        ))}
      </fieldset>
    </Dialog>
  );
}

/** A phase with a key that stays with it as it is changed and moved. */
interface Row {
  readonly key: number;
  readonly phase: Phase;
}

interface Editing {
  readonly rows: readonly Row[];
  readonly makeRow: (phase: Phase) => Row;
  readonly change: (rows: readonly Row[]) => void;
  /** Undefined until there is a change to take back. */
  readonly undo?: () => void;
}

/** A list being edited. Every change is stored at once, and can be taken back. */
function useEditing(start: readonly Phase[]): Editing {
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
