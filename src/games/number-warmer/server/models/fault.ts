import type { Millis } from "#engine/game.ts";
import type { Excuse, Model } from "../../opponents.ts";
import { type Accounts, keysIn, PROVIDERS } from "./config.ts";

/** Why a model gave no move. */
export interface Fault {
  readonly cause: keyof typeof CAUSES;
  /** What the service or the system said. It may hold the key: show it only through `explain`. */
  readonly detail?: string;
  /** The policy under which the service refused, if it named one. */
  readonly category?: string;
  /** How long the service asked to be left alone. */
  readonly retryAfter?: Millis;
}

interface Cause {
  readonly excuse: Excuse;
  /** How long to pause before trying again. Left out where that cannot help. */
  readonly pause?: Millis;
  /** For the host. `PREFIX` stands for OPENAI or ANTHROPIC. */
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
/** Services that mask a key leave this much of its end showing. */
const KEY_FRAGMENT_LENGTH = 4;

export function excuseFor({ cause }: Fault): Excuse {
  return CAUSES[cause].excuse;
}

/** How long to wait before another call, if one could go better. */
export function pauseAfter({ cause, retryAfter }: Fault): Millis | undefined {
  const { pause }: Cause = CAUSES[cause];
  return pause === undefined ? undefined : (retryAfter ?? pause);
}

/** One line for the host, with no part of a key in it. */
export function explainFault({ cause, detail }: Fault, model: Model, accounts: Accounts): string {
  const advice = CAUSES[cause].advice.replaceAll("PREFIX", PROVIDERS[model].prefix);
  if (!detail) return advice;
  const words = detail.slice(0, DETAIL_LIMIT).split(/[\s\p{C}]+/u);
  // A word that was cut short could be too little of the key to recognise.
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
