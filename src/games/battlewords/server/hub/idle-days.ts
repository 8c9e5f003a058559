/**
 * This file records how long each challenge has gone unused. A Space loses its database, and so its
 * running time, at every restart, and without the file no challenge would ever grow old enough to
 * expire.
 */
import { isDeepStrictEqual } from "node:util";
import { runningDay } from "../expiry.ts";
import type { DatasetRevision } from "./client.ts";
import type { MirrorContext } from "./context.ts";
import { checkSizes } from "./dataset.ts";
import { BadFileError, ForeignFileError } from "./errors.ts";
import { isJsonObject } from "./files/json-file.ts";

export const IDLE_DAYS = "sealed/idle-days.json";
const SUBJECT = "idle days";

/** Whole days of running time, by the challenge's key. Those that were used today are left out. */
type Days = Readonly<Record<string, number>>;

export class IdleDays {
  readonly #context: MirrorContext;
  #lastWritten?: Days;

  constructor(context: MirrorContext) {
    this.#context = context;
  }

  /** Call it only once every challenge has been restored. Returns whether it made a commit. */
  async write(): Promise<boolean> {
    const { dataset, cipher, report } = this.#context;
    const days = await this.#count();
    // This compares with our own last write and not with the file, or two servers with different
    // counts would keep overwriting each other.
    if (isDeepStrictEqual(days, this.#lastWritten)) return false;
    const revision = dataset.known ?? (await dataset.latest());
    const before = await readDays(this.#context, revision);
    if (before instanceof BadFileError) report(before);
    const hasChanged = !(before instanceof BadFileError) && !isDeepStrictEqual(days, before);
    if (hasChanged) {
      const changes = new Map([[IDLE_DAYS, { rumpus: cipher.encrypt(SUBJECT, days) }]]);
      checkSizes(changes);
      await dataset.write(await dataset.latest(), changes);
    }
    this.#lastWritten = days;
    return hasChanged;
  }

  async #count(): Promise<Days> {
    const today = runningDay(this.#context.runningTime());
    const idle = await this.#context.store
      .selectFrom("battlewords_contests")
      .select(["key", "used_on"])
      .where("used_on", "<", today)
      .execute();
    return Object.fromEntries(idle.map(({ key, used_on }) => [key, today - (used_on as number)]));
  }
}

/** The running day on which a challenge that is being restored was last used. It may be negative. */
export async function lastUseOf(
  context: MirrorContext,
  revision: DatasetRevision,
  key: string,
): Promise<number> {
  const days = await readDays(context, revision);
  return runningDay(context.runningTime()) - (days instanceof BadFileError ? 0 : (days[key] ?? 0));
}

const decrypted = new WeakMap<DatasetRevision, Days | BadFileError>();

async function readDays(
  { cipher }: MirrorContext,
  revision: DatasetRevision,
): Promise<Days | BadFileError> {
  const known = decrypted.get(revision);
  if (known) return known;
  let days: Days | BadFileError;
  try {
    const json = await revision.read(IDLE_DAYS);
    days =
      json === undefined
        ? {}
        : (cipher.decrypt<Days>(SUBJECT, isJsonObject(json) && json.rumpus) ??
          new ForeignFileError(IDLE_DAYS));
  } catch (error) {
    if (!(error instanceof BadFileError)) throw error;
    days = error;
  }
  decrypted.set(revision, days);
  return days;
}
