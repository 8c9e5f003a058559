import { use, useState } from "react";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { Shelf } from "../game-box.ts";
import { transact } from "../saved/database.ts";
import { storageProblemOf } from "../saved/storage-problems.ts";
import { useRequest } from "../state/useRequest.ts";
import type Words from "../text/en.json";
import { downloadBackup, parseBackup } from "./backup-file.ts";
import { importPlayerData } from "./import.ts";
import { additions, countItems, type ItemCounts, leftOut } from "./merge.ts";
import { deleteEverything, type PlayerData, readPlayerData } from "./player-data.ts";
import { loadRegistry, type Registry } from "./registry.ts";

type Failure = Refusal<keyof typeof Words.backup.refusal>;

/** What the player is being asked. */
type Question =
  | {
      readonly kind: "import";
      readonly theirs: PlayerData;
      readonly adds: ItemCounts;
      readonly leftOut: ItemCounts;
    }
  | { readonly kind: "unpublish" }
  | { readonly kind: "delete"; readonly counts: ItemCounts }
  | { readonly kind: "start-afresh" };

/** What came of the last thing that they did. */
export type BackupResult =
  | { readonly kind: "exported"; readonly file: string }
  | { readonly kind: "imported"; readonly leftOut: ItemCounts }
  | { readonly kind: "unpublished"; readonly count: number }
  | { readonly kind: "refused"; readonly refusal: Failure };

/** Gives nothing when all that it has done is to ask a question. */
type Step = (registry: Registry) => Promise<Result<BackupResult | undefined, Failure>>;

export interface BackupControls {
  readonly question?: Question;
  readonly outcome?: BackupResult;
  readonly exportAll: () => void;
  readonly offerImport: (file: Blob) => void;
  readonly confirmImport: (theirs: PlayerData) => void;
  readonly offerUnpublish: () => void;
  readonly confirmUnpublish: () => void;
  readonly offerDelete: () => void;
  readonly confirmDelete: (withRows: boolean) => void;
  readonly cancel: () => void;
}

/** Export, import, unpublish and delete, one at a time, all but the first only after asking. */
export function useBackup(): BackupControls {
  const boxes = use(Shelf);
  const [question, ask] = useState<Question>();
  const { answer, pending, refusal, send } = useRequest(async (step: Step) => {
    const registry = await loadRegistry(boxes).catch(() => undefined);
    const result = registry
      ? await step(registry).catch((error) => refuse(storageProblemOf(error)))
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
      send(async (registry) =>
        accept({ kind: "exported", file: downloadBackup(await readOurs(registry)) }),
      ),
    offerImport: (file) =>
      send(async (registry) => {
        const parsed = await parseBackup(file, registry);
        if (!parsed.ok) return parsed;
        const [ours, theirs] = [await readOurs(registry), parsed.value];
        const adds = countItems(additions(ours, theirs, registry), registry, ours);
        return offer({ kind: "import", theirs, adds, leftOut: leftOut(ours, theirs, registry) });
      }),
    confirmImport: (theirs) =>
      send(async (registry) => {
        const omitted = await importPlayerData(theirs, registry);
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
      send(async (registry) =>
        offer({ kind: "delete", counts: countItems(await readOurs(registry), registry) }),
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

function readOurs(registry: Registry): Promise<PlayerData> {
  return transact((transaction) => readPlayerData(transaction, registry));
}
