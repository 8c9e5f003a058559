import OpenAI, { APIError } from "openai";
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

/** Compatible servers leave fields out, and some give the content in parts. */
const completion = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.nullish(z.string()),
      message: z.object({
        content: z.nullish(
          z.union([z.string(), z.array(z.object({ text: z.optional(z.string()) }))]),
        ),
        refusal: z.nullish(z.string()),
      }),
    }),
  ),
});

/** A client for OpenAI's chat completions API, which local servers also offer. */
export function connect(account: Account): ModelClient {
  const { key: apiKey, baseUrl: baseURL = null } = account;
  const client = new OpenAI({ ...CLIENT_OPTIONS, apiKey, baseURL });
  return (call, signal) =>
    client.chat.completions
      .create(makeRequest(account, call), { signal })
      .then(readCompletion, (error) =>
        error instanceof APIError ? failWithApiError(error) : failWithError(error),
      );
}

function makeRequest(
  { model, baseUrl }: Account,
  { rules, position, tokens, effort, schema, renameCap = false }: ModelCall,
): OpenAI.ChatCompletionCreateParamsNonStreaming {
  // OpenAI's reasoning models reject `max_tokens`, and many other servers ignore
  // `max_completion_tokens`.
  const isOpenAi = baseUrl === undefined || /^(gpt-|o)\d/.test(model);
  return {
    model,
    messages: [
      { role: "system", content: rules },
      { role: "user", content: position },
    ],
    ...(isOpenAi === renameCap ? { max_tokens: tokens } : { max_completion_tokens: tokens }),
    reasoning_effort: effort,
    response_format: schema && {
      type: "json_schema",
      json_schema: { name: "turn", strict: true, schema },
    },
  };
}

function readCompletion(body: unknown): Result<string, ModelFault> {
  const choice = completion.safeParse(body).data?.choices[0];
  if (!choice) return fail("junk");
  const { content, refusal } = choice.message;
  if (choice.finish_reason === "content_filter") return failWithRefusal(choice.finish_reason);
  if (refusal) return fail("refusal");
  if (choice.finish_reason === "length") return fail("cut-off");
  return accept(
    Array.isArray(content) ? content.map(({ text }) => text).join("") : (content ?? ""),
  );
}
