import type { Millis } from "#engine/game.ts";
import type { Refused, Result } from "#engine/result.ts";
import { codeOrMessage } from "#server/start-error.ts";
import type { ModelFault } from "./fault.ts";
import type { Prompt } from "./prompt.ts";

/** One request to a model. The optional fields are those that some models reject. */
export interface ModelCall extends Prompt {
  readonly tokens: number;
  /** How much the model may think before it answers. */
  readonly effort?: "none" | "low";
  readonly schema?: Record<string, unknown>;
  /**
   * Sends the token limit under the other of its two names in the chat completions API, after the
   * first was rejected.
   */
  readonly renameCap?: boolean;
}

/** Makes exactly one request, and returns the text of the answer. */
export type ModelClient = (
  call: ModelCall,
  stop: AbortSignal,
) => Promise<Result<string, ModelFault>>;

/**
 * We do our own retries, so that each is counted against the caps. The packages' logs are off
 * because they could print the key.
 */
export const CLIENT_OPTIONS = { maxRetries: 0, logLevel: "off" } as const;

/** The fields that both packages' `APIError` has. A connection error has no status. */
interface ApiError extends Error {
  readonly status: number | undefined;
  readonly headers: Headers | undefined;
  readonly type?: string | null;
}

const STATUSES: Readonly<Record<number, ModelFault["cause"]>> = {
  402: "no-credit",
  403: "forbidden",
  404: "not-found",
  408: "timeout",
  409: "outage",
  429: "rate-limit",
};

export function fail(
  cause: ModelFault["cause"],
  more?: Omit<ModelFault, "cause">,
): Refused<ModelFault> {
  return { ok: false, refusal: { cause, ...more } };
}

/** The category is logged without filtering, so it is kept only if it is a plain identifier. */
export function failWithRefusal(category: unknown): Refused<ModelFault> {
  const isNamed = typeof category === "string" && /^[a-z_]{1,40}$/.test(category);
  return fail("refusal", isNamed ? { category, detail: `category: ${category}` } : undefined);
}

export function failWithApiError(error: ApiError): Refused<ModelFault> {
  const { status, headers, type, message: detail } = error;
  if (status === undefined) return failWithError((error.cause ?? error) as Error);
  // The message of a 401 quotes the key and says nothing else of use, so it is dropped.
  if (status === 401) return fail("bad-key", { detail: "401" });
  if (type === "insufficient_quota" || detail.includes("credit balance")) {
    return fail("no-credit", { detail });
  }
  // How OpenAI can report a model that spent all of its tokens on thinking.
  if (detail.includes("output limit was reached")) return fail("cut-off");
  const cause = STATUSES[status] ?? (status >= 500 ? "outage" : "bad-request");
  return fail(cause, { detail, retryAfter: readRetryAfter(headers) });
}

/** For a connection that fails, or a body that breaks off or is not the JSON that it claims. */
export function failWithError(error: Error): Refused<ModelFault> {
  if (error instanceof SyntaxError) return fail("junk");
  return fail("unreachable", { detail: String(codeOrMessage(error)) });
}

/** The header holds seconds, or a date by the service's own clock. */
function readRetryAfter(headers: Headers | undefined): Millis | undefined {
  const asked = headers?.get("retry-after");
  if (!asked) return undefined;
  const pause = Number(asked) * 1000 || Date.parse(asked) - Date.parse(headers?.get("date") ?? "");
  return pause > 0 ? pause : undefined;
}
