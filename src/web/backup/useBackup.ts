import { use, useRef, useState } from "react";
import type { Refusal } from "#engine/result.ts";
import { Shelf } from "../game-box.ts";
import { transact } from "../saved/database.ts";
import { troubleOf } from "../saved/trouble.ts";
import type Words from "../text/en.json";
import { parseBackup } from "./backup-file.ts";
import { deleteEverything } from "./deleting.ts";
import { downloadBackup } from "./exporting.ts";
import { type Holdings, readHoldings } from "./holdings.ts";
import { importHoldings } from "./importing.ts";
import { type Inventory, takeInventory } from "./inventory.ts";
import { additions, leftOut } from "./merge.ts";
import { type Tally, tally } from "./tally.ts";

type Failure = Refusal<keyof typeof Words.backup.refusal>;

/** What the player is being asked. */
type Question =
  | {
      readonly kind: "import";
      readonly theirs: Holdings;
      readonly adds: Tally;
      readonly leftOut: Tally;
    }
  | { readonly kind: "unpublish" }
  | { readonly kind: "delete"; readonly holds: Tally }
  | { readonly kind: "start-afresh" };

/** What came of the last thing that they did. */
export type Outcome =
  | { readonly kind: "exported"; readonly file: string }
  | { readonly kind: "imported"; readonly leftOut: Tally }
  | { readonly kind: "unpublished"; readonly count: number }
  | { readonly kind: "refused"; readonly refusal: Failure };

interface Backup {
  readonly question?: Question;
  readonly outcome?: Outcome;
  readonly exportAll: () => void;
  readonly offerImport: (file: Blob) => void;
  readonly confirmImport: (theirs: Holdings) => void;
  readonly offerUnpublish: () => void;
  readonly confirmUnpublish: () => void;
  readonly offerDelete: () => void;
  readonly confirmDelete: (withRows: boolean) => void;
  readonly cancel: () => void;
}

/** Export, import, unpublish and delete, one at a time, all but the first only after asking. */
export function useBackup(): Backup {
  const boxes = use(Shelf);
  const [question, ask] = useState<Question>();
  const [outcome, tell] = useState<Outcome>();
  const busy = useRef(false);

  async function attempt(step: (inventory: Inventory) => Promise<void>): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    tell(undefined);
    const inventory = await takeInventory(boxes).catch(() => undefined);
    if (inventory) await step(inventory).catch((error) => fail({ code: troubleOf(error) }));
    else fail({ code: "offline" });
    busy.current = false;
  }

  function fail(refusal: Failure): void {
    ask(undefined);
    tell({ kind: "refused", refusal });
  }

  return {
    question,
    outcome,
    cancel: () => ask(undefined),
    exportAll: () =>
      attempt(async (inventory) => {
        tell({ kind: "exported", file: downloadBackup(await readOurs(inventory)) });
      }),
    offerImport: (file) =>
      attempt(async (inventory) => {
        const parsed = await parseBackup(file, inventory);
        if (!parsed.ok) return fail(parsed.refusal);
        const [ours, theirs] = [await readOurs(inventory), parsed.value];
        const adds = tally(additions(ours, theirs, inventory), inventory, ours);
        ask({ kind: "import", theirs, adds, leftOut: leftOut(ours, theirs, inventory) });
      }),
    confirmImport: (theirs) =>
      attempt(async (inventory) => {
        const omitted = await importHoldings(theirs, inventory);
        ask(undefined);
        tell({ kind: "imported", leftOut: omitted });
      }),
    offerUnpublish: () => ask({ kind: "unpublish" }),
    confirmUnpublish: () =>
      attempt(async ({ unpublish }) => {
        const removed = await unpublish();
        if (!removed.ok) return fail({ code: "rows-stay" });
        ask(undefined);
        tell({ kind: "unpublished", count: removed.value });
      }),
    offerDelete: () =>
      attempt(async (inventory) => {
        ask({ kind: "delete", holds: tally(await readOurs(inventory), inventory) });
      }),
    confirmDelete: (withRows) =>
      attempt(async ({ unpublish }) => {
        // The keys are all that can remove the rows, so they stay until the rows have gone.
        if (withRows && !(await unpublish()).ok)
          return tell({ kind: "refused", refusal: { code: "rows-first" } });
        await deleteEverything();
        ask({ kind: "start-afresh" });
      }),
  };
}

function readOurs(inventory: Inventory): Promise<Holdings> {
  return transact((transaction) => readHoldings(transaction, inventory));
}
