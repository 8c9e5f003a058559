import type { Millis } from "#engine/game.ts";
import type { Excuse, Model } from "../../opponents.ts";
import { type Accounts, keysIn, PROVIDERS } from "./config.ts";

/** Why a model gave no move. */
export interface ModelFault {
  readonly cause: keyof typeof CAUSES;
  /** The original error message. It may hold the key, so show it only through `explainFault`. */
  readonly detail?: string;
  /** The policy under which the service refused, if it named one. */
  readonly category?: string;
  /** How long the service asked us to wait before retrying. */
  readonly retryAfter?: Millis;
}

interface Cause {
  readonly excuse: Excuse;
  /** How long to wait before retrying. It is absent if a retry cannot help. */
  readonly pause?: Millis;
  /** What the administrator should do. `PREFIX` stands for OPENAI or ANTHROPIC. */
  readonly advice: string;
}

const CAUSES = {
  "no-key": { excuse: "no-key", advice: "PREFIX_API_KEY is not set." },
  "address-cap": {
    excuse: "limit",
    advice: "The player's address has used today's MODEL_CALLS_PER_ADDRESS.",
  },
  "day-cap": { excuse: "limit", advice: "Today's MODEL_CALLS_PER_DAY is used up." },
  "bad-key": { excuse: "no-answer", advice: "The service refused the key. Check PREFIX_API_KEY." },
  "no-credit": { excuse: "no-answer", advice: "The account is out of credit. Check its billing." },
  forbidden: {
    excuse: "no-answer",
    advice: "The key may not make this call. Check its permissions, and PREFIX_MODEL.",
  },
  "not-found": {
    excuse: "no-answer",
    advice: "There is no such model or address. Check PREFIX_MODEL and PREFIX_BASE_URL.",
  },
  "bad-request": {
    excuse: "no-answer",
    advice: "The service rejected the request. Check PREFIX_MODEL.",
  },
  "rate-limit": { excuse: "no-answer", pause: 1000, advice: "The service is limiting this key." },
  outage: { excuse: "no-answer", pause: 500, advice: "The service failed or is overloaded." },
  unreachable: {
    excuse: "no-answer",
    pause: 500,
    advice: "The service cannot be reached. Check the network and PREFIX_BASE_URL.",
  },
  timeout: {
    excuse: "no-answer",
    pause: 0,
    advice: "No whole answer came in time. If this keeps happening, set a quicker PREFIX_MODEL.",
  },
  elsewhere: {
    excuse: "no-answer",
    advice: "Another server held the turn. If it has moved, its move stands.",
  },
  refusal: { excuse: "bad-answer", advice: "The model refused to answer." },
  "cut-off": {
    excuse: "bad-answer",
    pause: 0,
    advice: "The answer was cut off. Raise MODEL_TOKENS_PER_CALL, or set another PREFIX_MODEL.",
  },
  junk: {
    excuse: "bad-answer",
    pause: 0,
    advice: "The answer was not a guess in JSON. Check PREFIX_MODEL and PREFIX_BASE_URL.",
  },
  "illegal-guess": {
    excuse: "bad-answer",
    pause: 0,
    advice: "The model's guess was against the rules.",
  },
} as const satisfies Record<string, Cause>;

const DETAIL_LIMIT = 300;
/** Services that mask a key show its last four characters, so any four in a row are a leak. */
const KEY_FRAGMENT_LENGTH = 4;

export function excuseFor({ cause }: ModelFault): Excuse {
  return CAUSES[cause].excuse;
}

/** How long to wait before retrying, or `undefined` if a retry cannot help. */
export function pauseAfter({ cause, retryAfter }: ModelFault): Millis | undefined {
  const { pause }: Cause = CAUSES[cause];
  return pause === undefined ? undefined : (retryAfter ?? pause);
}

/** One line for the log, with every word that contains part of a key hidden. */
export function explainFault(
  { cause, detail }: ModelFault,
  model: Model,
  accounts: Accounts,
): string {
  const advice = CAUSES[cause].advice.replaceAll("PREFIX", PROVIDERS[model].prefix);
  if (!detail) return advice;
  const words = detail.slice(0, DETAIL_LIMIT).split(/[\s\p{C}]+/u);
  // The last word is dropped, because it may be a key that was cut too short to be recognised.
  if (detail.length > DETAIL_LIMIT) words.splice(-1, 1, "…");
  const keys = keysIn(accounts);
  const safe = words.map((word) => (keys.some((key) => revealsKey(word, key)) ? "[hidden]" : word));
  return `${advice} (${safe.join(" ")})`;
}

function revealsKey(word: string, key: string): boolean {
  const length = Math.min(KEY_FRAGMENT_LENGTH, key.length);
  const pieces = Array.from(key.slice(length - 1), (_, i) => key.slice(i, i + length));
  return word.includes("**") || pieces.some((piece) => word.includes(piece));
}
