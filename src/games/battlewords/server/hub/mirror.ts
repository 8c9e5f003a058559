import type { Millis } from "#engine/game.ts";
import type { Services } from "#server/served-game.ts";
import type { ContestStore } from "../tables.ts";
import { HubClient } from "./client.ts";
import { readHubConfig } from "./config.ts";
import type { MirrorContext } from "./context.ts";
import { Dataset } from "./dataset.ts";
import { Backoff, isCommitConflict, makeErrorReporter } from "./errors.ts";
import { DatasetCipher } from "./files/cipher.ts";
import { HistoryCompactor } from "./history.ts";
import { IdleDays } from "./idle-days.ts";
import { DatasetLookups } from "./lookups.ts";
import { DatasetReader } from "./reader.ts";
import { DatasetWriter } from "./writer.ts";

/** Synchronises the contests in the database with a Hugging Face dataset, in the background. */
interface Mirror {
  readonly lookups: DatasetLookups;
  /** Writes what it can in a few seconds. The rest stays unmirrored until the next start. */
  stop(): Promise<void>;
}

interface MirrorJobs {
  readonly reader: DatasetReader;
  readonly writer: DatasetWriter;
  readonly history: HistoryCompactor;
  readonly idleDays: IdleDays;
}

export const TICK: Millis = 2000;
export const BETWEEN_READS: Millis = 300_000;
export const LAST_WRITE_TIMEOUT: Millis = 5000;

/**
 * With `BURST`, this allows at most 60 commits in any hour. The Hub allows 128, which two servers
 * may share.
 */
const BETWEEN_COMMITS: Millis = 72_000;
const BURST = 10;

/** Returns `undefined` if no dataset is configured, and throws a `StartError` if it is invalid. */
export function startMirror(services: Services, store: ContestStore): Mirror | undefined {
  const config = readHubConfig(services);
  if (!config) return undefined;
  const { secret, log, runningTime, wait } = services;
  const stopping = new AbortController();
  const closing = new AbortController();
  const closed = closing.signal;
  const client = new HubClient(config, closed);
  const dataset = new Dataset(client);
  const report = makeErrorReporter({ log, now: runningTime, closed, token: config.token });
  const cipher = new DatasetCipher(secret);
  const context: MirrorContext = { ...services, store, dataset, cipher, closed, report };
  const reader = new DatasetReader(context);
  const writer = new DatasetWriter(context, reader);
  const history = new HistoryCompactor(context, client, writer);
  const jobs = { reader, writer, history, idleDays: new IdleDays(context) };
  log.info(`BattleWords' challenges and dailies are also kept in the dataset ${config.repo}`);

  const reading = keepReading(context, reader, stopping.signal);
  const writing = keepWriting(context, jobs, stopping.signal);
  return {
    lookups: new DatasetLookups(context, reader),
    async stop(): Promise<void> {
      stopping.abort();
      const written = writing.then(() => flush(context, jobs));
      const isWritten = await Promise.race([written, wait(LAST_WRITE_TIMEOUT, closed)]);
      if (!isWritten) report(new Error("Stopped with changes that the dataset does not have"));
      closing.abort();
      await Promise.all([written, reading, reader.settled()]);
    },
  };
}

async function keepReading(
  context: MirrorContext,
  reader: DatasetReader,
  stop: AbortSignal,
): Promise<void> {
  let due: Millis = 0;
  await repeat(context, stop, async () => {
    if (context.runningTime() < due) return;
    await reader.readAll();
    due = context.runningTime() + BETWEEN_READS;
  });
}

/**
 * Writes changes at once while there are few. After a burst, commits are spaced out and each holds
 * more changes.
 */
async function keepWriting(
  context: MirrorContext,
  jobs: MirrorJobs,
  stop: AbortSignal,
): Promise<void> {
  const { reader, writer, history, idleDays } = jobs;
  let due: Millis = Number.NEGATIVE_INFINITY;
  let idleDaysDue: Millis = 0;
  function countCommit(): void {
    due = Math.max(due, context.runningTime() - (BURST - 1) * BETWEEN_COMMITS) + BETWEEN_COMMITS;
    history.countCommit();
  }
  await repeat(context, stop, async () => {
    if (context.runningTime() < due) return;
    if ((await writer.write()) === "committed") countCommit();
    if (!reader.isRestored || stop.aborted) return;
    await history.compact();
    if (context.runningTime() < idleDaysDue) return;
    idleDaysDue = context.runningTime() + BETWEEN_READS;
    if (await idleDays.write()) countCommit();
  });
}

/** Runs a job at every tick, and backs off while it fails. */
async function repeat(
  context: MirrorContext,
  stop: AbortSignal,
  job: () => Promise<void>,
): Promise<void> {
  const backoff = new Backoff(context.runningTime);
  while (!stop.aborted) {
    try {
      if (backoff.isDue) await job().then(() => backoff.succeed());
    } catch (error) {
      backoff.fail(error);
      if (!isCommitConflict(error)) context.report(error);
    }
    if (!stop.aborted) await context.wait(TICK, stop);
  }
}

/** Writes the pending changes at shutdown. Returns whether the Hub accepted them all. */
async function flush(
  { closed, report }: MirrorContext,
  { reader, writer, idleDays }: MirrorJobs,
): Promise<boolean> {
  writer.clearBackoffs();
  for (let commits = 0; commits < BURST && !closed.aborted; commits++) {
    try {
      if ((await writer.write()) !== "idle") continue;
      if (reader.isRestored) await idleDays.write();
      return true;
    } catch (error) {
      if (isCommitConflict(error)) continue;
      report(error);
      break;
    }
  }
  return false;
}
