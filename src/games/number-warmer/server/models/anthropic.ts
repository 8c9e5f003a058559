import Anthropic, { APIError } from "@anthropic-ai/sdk";
import * as z from "zod/mini";
import { accept, type Result } from "#engine/result.ts";
import {
  CLIENT_OPTIONS,
  fail,
  failWithApiError,
  failWithError,
  failWithRefusal,
  type ModelCall,
  type ModelClient,
} from "./client.ts";
import type { Account } from "./config.ts";
import type { ModelFault } from "./fault.ts";

/**
 * The response is validated, because a wrong base URL can return anything with status 200. Thinking
 * blocks have no `text`.
 */
const message = z.object({
  stop_reason: z.nullish(z.string()),
  stop_details: z.nullish(z.object({ category: z.optional(z.unknown()) })),
  content: z.array(z.object({ text: z.optional(z.string()) })),
});

/** A client for Anthropic's Messages API. */
export function connect({ key: apiKey, baseUrl: baseURL, model }: Account): ModelClient {
  const client = new Anthropic({ ...CLIENT_OPTIONS, apiKey, baseURL: baseURL ?? null });
  return (call, signal) =>
    client.messages
      .create(makeRequest(model, call), { signal })
      .then(readMessage, (error) =>
        error instanceof APIError ? failWithApiError(error) : failWithError(error),
      );
}

function makeRequest(
  model: string,
  { rules, position, tokens, effort, schema }: ModelCall,
): Anthropic.MessageCreateParamsNonStreaming {
  return {
    model,
    system: rules,
    messages: [{ role: "user", content: position }],
    max_tokens: tokens,
    thinking: effort === "none" ? { type: "disabled" } : undefined,
    output_config: {
      effort: effort === "low" ? effort : undefined,
      format: schema && { type: "json_schema", schema },
    },
  };
}

function readMessage(body: unknown): Result<string, ModelFault> {
  const { data } = message.safeParse(body);
  if (!data) return fail("junk");
  if (data.stop_reason === "refusal") return failWithRefusal(data.stop_details?.category);
  if (data.stop_reason === "max_tokens") return fail("cut-off");
  return accept(data.content.map(({ text }) => text).join(""));
}
