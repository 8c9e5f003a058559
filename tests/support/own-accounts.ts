const ACCOUNT_SETTINGS = [
  "HF_REPO_ID",
  ...["API_KEY", "BASE_URL", "MODEL", "CUSTOM_HEADERS"].flatMap((name) => [
    `OPENAI_${name}`,
    `ANTHROPIC_${name}`,
  ]),
  "MODEL_TOKENS_PER_CALL",
  "MODEL_CALLS_PER_ADDRESS",
  "MODEL_CALLS_PER_DAY",
];

const blank = (names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, ""]));

/**
 * No test may reach a dataset or a model through the developer's own shell. Blank rather than
 * unset, so that a `.env` file cannot fill them in either.
 */
export const NO_ACCOUNTS = blank(ACCOUNT_SETTINGS);

/** Keeps only the accounts that the caller itself has set. Benchmarks run outside Vitest's `env`. */
export function withoutOwnAccounts(env = process.env): NodeJS.ProcessEnv {
  const isOwn = (name: string): boolean => !env[name] || env[name] === process.env[name];
  return { ...env, ...blank(ACCOUNT_SETTINGS.filter(isOwn)) };
}
