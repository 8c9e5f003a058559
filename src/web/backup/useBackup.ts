import { use, useState } from "react";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { Shelf } from "../game-box.ts";
import { transact } from "../saved/database.ts";
import { troubleOf } from "../saved/trouble.ts";
import type Words from "../text/en.json";
import { useRequest } from "../useRequest.ts";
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

/** Gives nothing when all that it has done is to ask a question. */
type Step = (inventory: Inventory) => Promise<Result<Outcome | undefined, Failure>>;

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
  const { answer, pending, refusal, send } = useRequest(async (step: Step) => {
    const inventory = await takeInventory(boxes).catch(() => undefined);
    const result = inventory
      ? await step(inventory).catch((error) => refuse(troubleOf(error)))
      : refuse("offline");
    // After "rows-first" the question stays open, so that they can delete without the rows.
    if (!result.ok && result.refusal.code !== "rows-first") ask(undefined);
    return result;
  });
  const done = answer?.ok && !pending ? answer.value : undefined;

  function offer(next: Question): Result<undefined, Failure> {
    ask(next);
    return accept(undefined);
  }

  return {
    question,
    outcome: refusal ? { kind: "refused", refusal } : done,
    cancel: () => ask(undefined),
    exportAll: () =>
      send(async (inventory) =>
        accept({ kind: "exported", file: downloadBackup(await readOurs(inventory)) }),
      ),
    offerImport: (file) =>
      send(async (inventory) => {
        const parsed = await parseBackup(file, inventory);
        if (!parsed.ok) return parsed;
        const [ours, theirs] = [await readOurs(inventory), parsed.value];
        const adds = tally(additions(ours, theirs, inventory), inventory, ours);
        return offer({ kind: "import", theirs, adds, leftOut: leftOut(ours, theirs, inventory) });
      }),
    confirmImport: (theirs) =>
      send(async (inventory) => {
        const omitted = await importHoldings(theirs, inventory);
        ask(undefined);
        return accept({ kind: "imported", leftOut: omitted });
      }),
    offerUnpublish: () => ask({ kind: "unpublish" }),
    confirmUnpublish: () =>
      send(async ({ unpublish }) => {
        const removed = await unpublish();
        if (!removed.ok) return refuse("rows-stay");
        ask(undefined);
        return accept({ kind: "unpublished", count: removed.value });
      }),
    offerDelete: () =>
      send(async (inventory) =>
        offer({ kind: "delete", holds: tally(await readOurs(inventory), inventory) }),
      ),
    confirmDelete: (withRows) =>
      send(async ({ unpublish }) => {
        // The keys are all that can remove the rows, so they stay until the rows have gone.
        if (withRows && !(await unpublish()).ok) return refuse("rows-first");
        await deleteEverything();
        return offer({ kind: "start-afresh" });
      }),
  };
}

function readOurs(inventory: Inventory): Promise<Holdings> {
  return transact((transaction) => readHoldings(transaction, inventory));
}
