import type { Logger } from "pino";
import type { Millis } from "#engine/game.ts";

/** A file that was read whole and makes no sense. It is never written to. */
export class BadFileError extends Error {
  constructor(path: string, error: string) {
    super(`${path} ${error}, so it is left as it is`);
  }
}

/** Where there is one there are usually many, so the log names only the first. */
export class ForeignFileError extends BadFileError {
  constructor(path: string) {
    super(path, "was sealed with another RUMPUS_SECRET, or edited since");
  }
}

/** The Hub's answer to too many requests. */
export class RateLimitError extends Error {
  /** How long it asks to be left alone, or 0 if it does not say. */
  readonly pause: Millis;

  constructor(headers: Headers) {
    super("The Hub's rate limit has been reached");
    const window = /\bt=(\d+)/.exec(headers.get("RateLimit") ?? "")?.[1];
    this.pause = 1000 * (Number(headers.get("Retry-After") ?? window) || 0);
  }
}

/** The HTTP status behind an error of the client's. */
export function statusOf(error: unknown): number | undefined {
  return (error as { statusCode?: number }).statusCode;
}

/** Someone else's commit came first, which is no cause for alarm. */
export function isCommitConflict(error: unknown): boolean {
  return statusOf(error) === 412 || statusOf(error) === 409;
}

const ADVICE: Readonly<Record<number, string>> = {
  401: "Check HF_TOKEN and HF_REPO_ID.",
  403: "Check that HF_TOKEN may write to the dataset.",
  404: "Check that the dataset exists, and that HF_TOKEN may see it.",
};

const REPEATED_AFTER: Millis = 3_600_000;
const MOST_REMEMBERED = 1000;

interface ReporterOptions {
  readonly log: Logger;
  readonly token: string;
  readonly closed: AbortSignal;
  now(): Millis;
}

/** Logs a fault once an hour, with nothing of the error but its message, and never the token. */
export function makeErrorReporter({
  log,
  token,
  closed,
  now,
}: ReporterOptions): (error: unknown) => void {
  const reported = new Map<string, Millis>();
  return (error) => {
    if (closed.aborted) return;
    const message = (error as Error).message.replaceAll(token, "[token]");
    const gist =
      error instanceof ForeignFileError ? "foreign" : message.replace(/\. Request ID.*/, "");
    if (now() < (reported.get(gist) ?? 0)) return;
    if (reported.size >= MOST_REMEMBERED) reported.clear();
    reported.set(gist, now() + REPEATED_AFTER);
    log.warn(`Hugging Face: ${message}. ${ADVICE[statusOf(error) ?? 0] ?? ""}`.trim());
  };
}

const FIRST_PAUSE: Millis = 2000;
const HOUR: Millis = 3_600_000;

/** When something that has been failing may be tried again. */
export class Backoff {
  readonly #now: () => Millis;
  readonly #longest: Millis;
  #failures = 0;
  #until: Millis = 0;

  constructor(now: () => Millis, longest: Millis = 300_000) {
    this.#now = now;
    this.#longest = longest;
  }

  get isDue(): boolean {
    return this.#now() >= this.#until;
  }

  fail(error: unknown): void {
    const doubled = Math.min(FIRST_PAUSE * 2 ** this.#failures++, this.#longest);
    // Uneven, so that two servers whose commits collided do not collide again.
    const pause = doubled * (1 - Math.random() / 4);
    const asked = error instanceof RateLimitError ? Math.min(error.pause, HOUR) : 0;
    this.#until = this.#now() + Math.max(pause, asked);
  }

  succeed(): void {
    this.#failures = 0;
    this.#until = 0;
  }
}
