import { use, useState } from "react";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { mayHavePlayer } from "../copy/choice.ts";
import { Shelf } from "../game-box.ts";
import { inTurn } from "../player/player.ts";
import { forgetPush } from "../push/push.ts";
import { transact } from "../saved/database.ts";
import { storageProblemOf } from "../saved/storage-problems.ts";
import { isUnderWay } from "../saved/unfinished.ts";
import { useRequest } from "../state/useRequest.ts";
import { type Backup, downloadBackup, parseBackup } from "./backup-file.ts";
import { type Deleted, useHandOver } from "./DeletedDialog.tsx";
import { importPlayerData } from "./import.ts";
import { additions, countItems, type ItemCounts, leftOut } from "./merge.ts";
import { deleteEverything, type PlayerData, readPlayerData } from "./player-data.ts";
import { loadRegistry, type Registry } from "./registry.ts";
import {
  fetchShare,
  findKept,
  type Kept,
  type KeyProblem,
  type KeyStatus,
  leaveServer,
  linkByKey,
  previewKey,
  problemWith,
  type Reach,
  withoutTickets,
} from "./server-data.ts";
import type Words from "./text/en.json";

type Failure = Refusal<keyof typeof Words.failure>;

interface ImportQuestion {
  readonly kind: "import";
  readonly theirs: Backup;
  /** What the file's key would do, if it has one. */
  readonly key?: KeyStatus;
  /** Whether this browser has records, lists or a game of its own. */
  readonly hasOwn: boolean;
  readonly adds: ItemCounts;
  readonly leftOut: ItemCounts;
}

interface Deletion {
  readonly kept: Kept;
  readonly reach: Reach;
  readonly withRows: boolean;
}

/** What the player is being asked. */
type Question =
  | ImportQuestion
  | { readonly kind: "unpublish" }
  | { readonly kind: "delete"; readonly counts: ItemCounts; readonly kept: Kept }
  | ({ readonly kind: "start-afresh" } & Deleted);

/** What came of the last thing that they did. */
export type BackupResult =
  | {
      readonly kind: "exported";
      readonly file: string;
      readonly server?: "withKey" | "withoutServer";
    }
  | {
      readonly kind: "imported";
      readonly leftOut: ItemCounts;
      readonly keyProblem?: KeyProblem;
      readonly isLinked: boolean;
    }
  | { readonly kind: "unpublished"; readonly count: number }
  | { readonly kind: "refused"; readonly refusal: Failure };

/** Gives nothing when all that it has done is to ask a question. */
type Step = (registry: Registry) => Promise<Result<BackupResult | undefined, Failure>>;

export interface DialogProps<Kind> {
  readonly question: Extract<Question, { kind: Kind }>;
  readonly backup: BackupControls;
}

interface BackupControls {
  readonly question?: Question;
  readonly pending: boolean;
  readonly outcome?: BackupResult;
  readonly exportAll: () => void;
  readonly offerImport: (file: Blob) => void;
  readonly confirmImport: (question: ImportQuestion, mayLink: boolean) => void;
  readonly offerUnpublish: () => void;
  readonly confirmUnpublish: () => void;
  readonly offerDelete: () => void;
  readonly confirmDelete: (deletion: Deletion) => void;
  readonly cancel: () => void;
}

/** Export, import, unpublish and delete, one at a time, all but the first only after asking. */
export function useBackup(): BackupControls {
  const boxes = use(Shelf);
  const handOver = useHandOver();
  const [question, ask] = useState<Question>();
  const { answer, pending, refusal, send } = useRequest(async (step: Step) => {
    const registry = await loadRegistry(boxes).catch(() => undefined);
    const result = registry
      ? await step(registry).catch((error) => refuse(storageProblemOf(error)))
      : refuse("offline");
    // The question stays open, so that they can try again, or delete without the rows.
    if (!result.ok && !["rows-first", "server-first"].includes(result.refusal.code)) ask(undefined);
    return result;
  });
  const done = answer?.ok && !pending ? answer.value : undefined;

  function offer(next: Question): Result<undefined, Failure> {
    ask(next);
    return accept(undefined);
  }

  return {
    question,
    pending,
    outcome: refusal ? { kind: "refused", refusal } : done,
    cancel: () => ask(undefined),
    exportAll: () =>
      send(async (registry) => {
        const exported = await exportAll(registry);
        // The new file can link a browser, which changes what there is to delete.
        if (question?.kind === "delete" && exported.server === "withKey") {
          const kept = await findKept();
          ask((now) => (now === question ? { ...question, kept } : now));
        }
        return accept(exported);
      }),
    offerImport: (file) =>
      send(async (registry) => {
        const parsed = await parseBackup(file, registry);
        return parsed.ok ? offer(await previewImport(parsed.value, registry)) : parsed;
      }),
    confirmImport: (asked, mayLink) =>
      send(async (registry) => {
        const imported = await importAll(asked, mayLink, registry);
        ask(undefined);
        return accept(imported);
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
      send(async (registry) => {
        const kept = await findKept();
        // An emptied browser has yet to get back the keys to its leaderboard rows.
        if (kept.kind === "player") await registry.sync();
        return offer({
          kind: "delete",
          counts: countItems(await readOurs(registry), registry),
          kept,
        });
      }),
    confirmDelete: (deletion) =>
      send(async (registry) => {
        const deleted = await deleteAll(deletion, registry);
        if (!deleted.ok) return deleted;
        handOver(deleted.value);
        return offer({ kind: "start-afresh", ...deleted.value });
      }),
  };
}

async function exportAll(registry: Registry): Promise<BackupResult & { kind: "exported" }> {
  const share = await fetchShare();
  if (share.ok && share.value) await registry.sync();
  const ours = await readOurs(registry);
  if (!share.ok) return { kind: "exported", file: downloadBackup(ours), server: "withoutServer" };
  if (!share.value) return { kind: "exported", file: downloadBackup(ours) };
  // The key opens these tables. Tickets would go on opening them after the file was unlinked.
  const file = downloadBackup(withoutTickets(ours, share.value.player), share.value);
  return { kind: "exported", file, server: "withKey" };
}

async function previewImport(theirs: Backup, registry: Registry): Promise<ImportQuestion> {
  const key = theirs.key === undefined ? undefined : await previewKey(theirs.key);
  const ours = await readOurs(registry);
  const adds = countItems(additions(ours, theirs, registry), registry, ours);
  const hasOwn =
    countItems(ours, registry).some(({ kind }) => ["results", "words", "lists"].includes(kind)) ||
    [...ours.games.values()].some(({ room }) => isUnderWay(room));
  return { kind: "import", theirs, key, hasOwn, adds, leftOut: leftOut(ours, theirs, registry) };
}

/** The browser's part comes first, since it can fail whole and a link cannot be taken back. */
async function importAll(
  { theirs, key }: ImportQuestion,
  mayLink: boolean,
  registry: Registry,
): Promise<BackupResult> {
  const omitted = await importPlayerData(theirs, registry);
  const keyProblem = mayLink && theirs.key ? await linkByKey(theirs.key) : problemWith(key);
  const isLinked = mayLink && !keyProblem;
  if (!import.meta.env.IS_STATIC_SITE && mayHavePlayer()) void registry.sync();
  return {
    kind: "imported",
    leftOut: isLinked ? withoutName(omitted) : omitted,
    keyProblem,
    isLinked,
  };
}

/** A browser that is linked takes its player's name, so the file's is not left out after all. */
export function withoutName(counts: ItemCounts): ItemCounts {
  return counts.filter(({ kind }) => kind !== "name");
}

/** Each step takes away the means to do the one before it, so it waits for that one to succeed. */
async function deleteAll(
  { kept, reach, withRows }: Deletion,
  { unpublish }: Registry,
): Promise<Result<Deleted, Failure>> {
  if (withRows && !(await unpublish()).ok) return refuse("rows-first");
  // A refresh between the next two steps would make a new player for the seats held here.
  const clear = (): Promise<Result<Deleted, Failure>> => leaveAndClear(kept, reach);
  return import.meta.env.IS_STATIC_SITE ? clear() : inTurn(clear);
}

async function leaveAndClear(kept: Kept, reach: Reach): Promise<Result<Deleted, Failure>> {
  const left = await leaveServer(reach);
  if (!left.ok) return refuse("server-first");
  if (!import.meta.env.IS_STATIC_SITE) void forgetPush();
  try {
    await deleteEverything();
  } catch (error) {
    return refuse(kept.kind === "player" ? "browser-stays" : storageProblemOf(error));
  }
  if (left.value.isErased || kept.kind === "nothing") return accept({});
  return accept({
    left: ({ here: "unlinked", everywhere: "unconfirmed", later: "later" } as const)[reach],
  });
}

function readOurs(registry: Registry): Promise<PlayerData> {
  return transact((transaction) => readPlayerData(transaction, registry));
}
