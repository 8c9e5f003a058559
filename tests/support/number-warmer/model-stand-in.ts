import { onTestFinished } from "vitest";

export const KEYS = {
  chatty: "sk-proj-Zq7Lw2Xv9Kd4Rb8Tn3Hy6Jm1",
  claude: "sk-ant-api03-Pf5Gc0Ws8Yu2Ne7Vk4Qx9Dz3",
};

export const REMARK = { reasoning: "It is in the middle.", banter: "Your move!" };
/** The same lines, as a model gives them. */
export const LINES = { explanation: REMARK.reasoning, banter: REMARK.banter };

/** What each model rejects. Any other name is not found. */
const OPENAI_MODELS = {
  "gpt-5.6-luna": { reasons: true },
  "gpt-4.1-mini": { reasons: false },
  /** An OpenAI reasoning model behind a gateway, under a name of the host's. */
  "my-deployment": { reasons: true },
  /** On a local server, which knows neither reasoning, nor schemas, nor the cap's new name. */
  "llama3.2": { local: true },
};
const ANTHROPIC_MODELS = {
  "claude-haiku-5-5": { effort: true },
  "claude-haiku-4-5": { effort: false },
  "claude-opus-5-5": { effort: true, alwaysThinks: true },
};

/** Both packages send the key as a bearer token. */
const keyIn = (headers) => /^Bearer (.+)/.exec(headers.get("authorization"))?.[1] ?? "";

const strayIn = (body, known) => Object.keys(body).find((name) => !known.split(" ").includes(name));

const isStrict = (schema) =>
  schema?.type === "object" &&
  schema.additionalProperties === false &&
  Object.keys(schema.properties).every((name) => schema.required.includes(name));

const OPENAI = {
  opponent: "chatty",
  error: (status, message, { type = "invalid_request_error", headers = {} } = {}) =>
    Response.json({ error: { message, type, param: null, code: null } }, { status, headers }),

  objection(headers, body) {
    const key = keyIn(headers);
    if (key !== KEYS.chatty) {
      return [401, `Incorrect API key provided: ${key.slice(0, 8)}********${key.slice(-4)}.`];
    }
    const model = OPENAI_MODELS[body.model];
    if (!model) return [404, `The model \`${body.model}\` does not exist.`];
    const format = body.response_format;
    if (model.local) {
      if (body.reasoning_effort) return [400, `"${body.model}" does not support thinking`];
      return format && [400, "This response_format type is unavailable now"];
    }
    const known = "model messages max_tokens max_completion_tokens response_format";
    const stray = strayIn(body, model.reasons ? `${known} reasoning_effort` : known);
    if (stray) return [400, `Unrecognized request argument supplied: ${stray}`];
    if (model.reasons && "max_tokens" in body) {
      return [400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."];
    }
    if (![undefined, "none", "low", "medium", "high"].includes(body.reasoning_effort)) {
      return [400, "Unsupported value: 'reasoning_effort'."];
    }
    if (format && !(format.json_schema?.name && isStrict(format.json_schema.schema))) {
      return [400, "Invalid schema for response_format."];
    }
  },

  answer: (body, text, ending) => ({
    id: "chatcmpl-1",
    object: "chat.completion",
    created: 1,
    model: body.model,
    choices: [
      {
        index: 0,
        finish_reason: ending === "cut-off" ? "length" : "stop",
        message:
          ending === "refusal"
            ? { role: "assistant", content: null, refusal: "I can't help with that." }
            : { role: "assistant", content: text, refusal: null },
      },
    ],
  }),
};

const ANTHROPIC = {
  opponent: "claude",
  error: (status, message, { type = "invalid_request_error", headers = {} } = {}) =>
    Response.json({ type: "error", error: { type, message } }, { status, headers }),

  objection(headers, body) {
    if (keyIn(headers) !== KEYS.claude) return [401, "Invalid API key"];
    if (!headers.has("anthropic-version")) return [400, "anthropic-version: header is required"];
    const model = ANTHROPIC_MODELS[body.model];
    if (!model) return [404, `model: ${body.model}`];
    const stray = strayIn(body, "model system messages max_tokens thinking output_config");
    if (stray) return [400, `${stray}: Extra inputs are not permitted`];
    if (!Number.isInteger(body.max_tokens)) return [400, "max_tokens: Field required"];
    if (
      body.messages.some(({ role }) => role === "system") ||
      body.messages.at(-1).role !== "user"
    ) {
      return [400, "messages: Unexpected role"];
    }
    const { effort, format } = body.output_config ?? {};
    if (effort && !model.effort) return [400, "This model does not support the effort parameter."];
    if (body.thinking?.type === "disabled" && model.alwaysThinks) {
      return [400, '"thinking.type.disabled" is not supported for this model.'];
    }
    if (
      format &&
      (!isStrict(format.schema) || /"(minimum|maxLength)"/.test(JSON.stringify(format)))
    ) {
      return [400, "output_config.format.schema: Invalid schema"];
    }
  },

  answer: (body, text, ending) => ({
    id: "msg_1",
    type: "message",
    role: "assistant",
    model: body.model,
    content: [
      ...(body.thinking ? [] : [{ type: "thinking", thinking: "", signature: "c2ln" }]),
      ...(ending === "refusal" ? [] : [{ type: "text", text }]),
    ],
    stop_reason: { "cut-off": "max_tokens", refusal: "refusal" }[ending] ?? "end_turn",
    stop_details:
      ending === "refusal"
        ? { type: "refusal", category: "general_harms", explanation: null }
        : null,
    stop_sequence: null,
    usage: { input_tokens: 1, output_tokens: 1 },
  }),
};

const APIS = { "/v1/chat/completions": OPENAI, "/v1/messages": ANTHROPIC };

/** Ways to answer a call, each in the shape of the API that was called. */
export const replies = {
  text:
    (text, ending = undefined) =>
    (api, call) =>
      Response.json(api.answer(call.body, text, ending)),
  guess: (guess, lines = LINES) => replies.text(JSON.stringify({ guess, ...lines })),
  error:
    (status, message, more = {}) =>
    (api) =>
      api.error(status, message, more),
  /** Answers once `coming` resolves to one of the other replies. */
  later: (coming) => async (api, call) => (await coming)(api, call),
  silence: () => new Promise(() => {}),
  stalledBody: () =>
    new Response(new ReadableStream({ start: (body) => body.enqueue('{"id":') }), {
      headers: { "content-type": "application/json" },
    }),
};

/** The first number from 50 up that is not in the prompt's history. */
function guessSensibly(api, call) {
  let guess = 50;
  while (call.position.includes(`: ${guess} `)) guess = (guess % 100) + 1;
  return replies.guess(guess)(api, call);
}

/**
 * A mock of OpenAI's and Anthropic's APIs on one loopback port, which stops when the test ends.
 * Each valid call gets the next reply in `script`, or else the `usual` one.
 */
export function standInModels(...script) {
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    idleTimeout: 0,
    async fetch(request) {
      const api = request.method === "POST" && APIS[new URL(request.url).pathname];
      if (!api) return new Response("Not Found", { status: 404 });
      const body = await request.json();
      const position = body.messages.at(-1).content;
      const call = { opponent: api.opponent, body, position, aborted: false };
      request.signal.addEventListener("abort", () => Object.assign(call, { aborted: true }));
      service.calls.push(call);
      const objection = api.objection(request.headers, body);
      return objection ? api.error(...objection) : (script.shift() ?? service.usual)(api, call);
    },
  });
  const service = {
    calls: [],
    usual: guessSensibly,
    answerSensibly: () => Object.assign(service, { usual: guessSensibly }),
    env: {
      OPENAI_API_KEY: KEYS.chatty,
      OPENAI_BASE_URL: `${server.url.origin}/v1`,
      ANTHROPIC_API_KEY: KEYS.claude,
      ANTHROPIC_BASE_URL: server.url.origin,
    },
    stop: () => void server.stop(true),
  };
  onTestFinished(service.stop);
  return service;
}
