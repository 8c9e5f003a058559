import type { EnvVars } from "#server/served-game.ts";
import { StartError } from "#server/start-error.ts";
import type { Model } from "../../opponents.ts";
import { parseWholeNumber } from "../../rules/guess.ts";

/** The key, model and address for one opponent. */
export interface Account {
  readonly key: string;
  readonly model: string;
  /** Left out for the service's own address. */
  readonly baseUrl?: string;
}

/** An opponent whose key is not set has no account. */
export type Accounts = Readonly<Record<Model, Account | undefined>>;

/** The caps on calls are shared by both opponents, and reset at midnight UTC. */
export interface Caps {
  /** For the answer, and any thinking before it. */
  readonly tokensPerCall: number;
  readonly callsPerAddress: number;
  readonly callsPerDay: number;
}

interface ModelConfig {
  readonly accounts: Accounts;
  readonly caps: Caps;
}

/** `prefix` begins the names of the opponent's environment variables. */
export const PROVIDERS = {
  chatty: { prefix: "OPENAI", usualModel: "gpt-5.6-luna" },
  claude: { prefix: "ANTHROPIC", usualModel: "claude-haiku-5-5" },
} as const;

/** Anthropic's package requires streaming for a limit much higher than this. */
const MOST_TOKENS = 16_000;
const MOST_CALLS = 1_000_000_000;

/** No error repeats a value, since a key may have been pasted into the wrong variable. */
export function readModelConfig(env: EnvVars): ModelConfig {
  return {
    accounts: { chatty: readAccount(env, "chatty"), claude: readAccount(env, "claude") },
    caps: {
      tokensPerCall: readCap(env, "MODEL_TOKENS_PER_CALL", MOST_TOKENS) ?? 1000,
      callsPerAddress: readCap(env, "MODEL_CALLS_PER_ADDRESS", MOST_CALLS) ?? 600,
      callsPerDay: readCap(env, "MODEL_CALLS_PER_DAY", MOST_CALLS) ?? 2000,
    },
  };
}

export function keysIn(accounts: Accounts): string[] {
  return Object.values(accounts).flatMap((account) => account?.key ?? []);
}

function readAccount(env: EnvVars, opponent: Model): Account | undefined {
  const { prefix, usualModel } = PROVIDERS[opponent];
  const key = read(env, `${prefix}_API_KEY`);
  if (!key) return undefined;
  if (/[^ -~]/.test(key)) {
    throw new StartError(`${prefix}_API_KEY holds a character that no key has. Paste it again.`);
  }
  const baseUrl = read(env, `${prefix}_BASE_URL`);
  if (baseUrl && !/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? "")) {
    throw new StartError(`${prefix}_BASE_URL must be an address that begins http:// or https://.`);
  }
  return { key, baseUrl, model: read(env, `${prefix}_MODEL`) ?? usualModel };
}

function readCap(env: EnvVars, name: string, most: number): number | undefined {
  const typed = read(env, name);
  if (typed === undefined) return undefined;
  const cap = parseWholeNumber(typed);
  if (cap && cap <= most) return cap;
  throw new StartError(`${name} must be a whole number from 1 to ${most}.`);
}

function read(env: EnvVars, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}
