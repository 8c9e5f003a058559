import { isDeepStrictEqual } from "node:util";
import { ORIGINAL_LIST } from "../../words/lists.ts";
import { parseContestKey } from "../tables.ts";
import type { MirrorContext } from "./context.ts";
import type { FileChanges } from "./dataset.ts";
import { BadFileError, ForeignFileError } from "./errors.ts";
import { ContestFiles } from "./files/contest-files.ts";
import { type ContestIndex, mayGoInGames, newLocation } from "./files/contest-index.ts";
import type { ContestResults } from "./files/high-scores.ts";
import { mergeByPlayer, type PlayerRecord } from "./files/player-record.ts";
import { parseOriginal } from "./files/settings-file.ts";
import { lastUseOf } from "./idle-days.ts";
import { readDefinition, readRecords, storeDefinition, storeRecords } from "./queries.ts";

/** A contest whose files have been merged into the database. */
export interface Reconciled extends ContestResults {
  /**
   * Whether the dataset needs a write: it lacks results, or shows data that should be encrypted.
   */
  readonly isAhead: boolean;
  /** The file changes that bring the dataset up to date with the database. */
  changes(): FileChanges;
}

/** Merges a contest's files into the database. Returns `undefined` if neither has the contest. */
export async function reconcile(
  context: MirrorContext,
  index: ContestIndex,
  key: string,
): Promise<Reconciled | undefined> {
  const { revision, locations, links } = index;
  const { store, cipher, closed } = context;
  const contest = parseContestKey(key);
  const stored = await readDefinition(store, contest);
  // A challenge from the original game can be found only through its link. Without the links we
  // would create a second file for it.
  if (links instanceof Error && stored?.options.variant.list === ORIGINAL_LIST) throw links;
  const location = locations.get(key) ?? (stored && newLocation(index, key, stored, cipher));
  if (!location) return undefined;
  const files = await ContestFiles.read(revision, key, location, cipher);
  for (const page of files.badPages) context.report(page);

  // A file that someone else wrote is accepted as a shared challenge, but never as a daily or a
  // class challenge.
  const original =
    files.settings && contest.kind === "challenge"
      ? parseOriginal(files.settings, context.now())
      : undefined;
  const definition = files.definition ?? stored ?? original;
  const isRestored = !stored && contest.kind === "challenge";
  const usedOn = isRestored ? await lastUseOf(context, revision, key) : null;
  const saveDefinition = async (): Promise<void> => {
    if (definition && !isDeepStrictEqual(definition, stored))
      await storeDefinition(store, contest, definition, usedOn);
  };
  if (files.settings?.rumpus && !files.definition) {
    await saveDefinition();
    throw new ForeignFileError(location.settings);
  }
  if (files.settings && !files.definition && !original) {
    throw new BadFileError(location.settings, "has no six words that Rumpus can play");
  }
  if (!definition) return undefined;

  const local = await readRecords(store, contest);
  const records = mergeByPlayer([...files.records.values(), ...local.values()]);
  const differingFrom = (side: ReadonlyMap<string, PlayerRecord>): PlayerRecord[] =>
    [...records.values()].filter((record) => !isDeepStrictEqual(record, side.get(record.player)));
  await storeRecords(store, contest, differingFrom(local), closed);
  // The contest is stored last, so that nobody can open it before its maker and results are there.
  await saveDefinition();
  if (files.canMove && !mayGoInGames(definition, revision)) {
    const encrypted = newLocation(index, key, definition, cipher);
    const moved = await ContestFiles.read(revision, key, encrypted, cipher);
    const changes = (): FileChanges =>
      new Map([...files.erase(), ...moved.revise(definition, records)]);
    return { key, definition, records, path: encrypted.settings, isAhead: true, changes };
  }
  return {
    key,
    definition,
    records,
    path: location.settings,
    isAhead: !files.settings || files.isOutdated || differingFrom(files.records).length > 0,
    changes: () => files.revise(definition, records),
  };
}
