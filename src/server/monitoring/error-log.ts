import type { Logger } from "pino";
import type { Millis } from "#engine/game.ts";

const REPEATED_AFTER: Millis = 60_000;
const MOST_KINDS = 100;

/**
 * Fields that the system or a database adds to an error. They are safe to log, since none holds a
 * player's data.
 */
const LABELS = ["code", "errno", "syscall", "table", "constraint"] as const;

/**
 * Only the start of a message is logged. Databases and parsers quote the offending value later: in
 * quotes or brackets, or after a colon or a dot.
 */
const OPENING_WORDS = /^(?:[\w ,-]|\.(?!\w))*/;

interface Description {
  readonly type: string;
  readonly message: string;
  readonly stack: readonly string[];
}

/** Copies only the safe fields, since an error may carry a query's values or a whole room. */
export function describeError(error: unknown): Description {
  if (!(error instanceof Error)) return { type: typeof error, message: "", stack: [] };
  const labels = LABELS.map((label) => [label, Reflect.get(error, label)]);
  const lines = (error.stack ?? "").replace(error.message, "").split("\n");
  return {
    type: error.name,
    message: OPENING_WORDS.exec(error.message)?.[0].trim() ?? "",
    ...Object.fromEntries(labels.filter(([, value]) => value !== undefined)),
    stack: lines.flatMap((line) => /^\s+at (.+)/.exec(line)?.[1] ?? []),
  };
}

/** Logs each kind of error at most once a minute, so that an outage does not flood the log. */
export class ErrorLog {
  readonly #log: Logger;
  readonly #now: () => Millis;
  readonly #kinds = new Map<string, { loggedAt: Millis; skipped: number }>();
  #count = 0;

  constructor(log: Logger, now: () => Millis) {
    this.#log = log;
    this.#now = now;
  }

  /** Every error so far, logged or not. */
  get count(): number {
    return this.#count;
  }

  readonly report = (thrown: unknown): undefined => {
    this.#count++;
    const error = describeError(thrown);
    const kind = `${error.type} ${error.message.replace(/\w*\d\w*/g, "")}`;
    const last = this.#kinds.get(kind);
    // The absolute difference is used, so that setting the clock back does not silence the log.
    if (last && Math.abs(this.#now() - last.loggedAt) < REPEATED_AFTER) {
      last.skipped++;
      return;
    }
    if (this.#kinds.size >= MOST_KINDS) this.#kinds.clear();
    this.#kinds.set(kind, { loggedAt: this.#now(), skipped: 0 });
    this.#log.error({ error, skipped: last?.skipped }, error.message || error.type);
  };
}
