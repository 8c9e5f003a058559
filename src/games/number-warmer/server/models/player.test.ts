import { describe, expect, test } from "vitest";
import {
  KEYS,
  LINES,
  REMARK,
  replies,
  standInModels,
} from "#tests/support/number-warmer/model-stand-in.ts";
import { modelsOn, NOON, until } from "#tests/support/number-warmer/model-turns.ts";
import { MODELS } from "../../opponents.ts";
import { CALL_LIMIT, THINKING_PAUSE, TURN_LIMIT } from "./player.ts";

const played = (guess) => ({ move: { guess }, say: { code: "model", data: REMARK } });

function expectSparky({ move, say, standIn }, because, { logged }, cause) {
  expect(standIn).toBe(true);
  expect(say).toEqual({ code: "sparky-stood-in", data: { because, guess: move.guess } });
  expect(move.guess).not.toBe(7);
  expect(logged.map((line) => line.cause)).toEqual([cause]);
}

const page = (type) => () => new Response("<h1>Hello</h1>", { headers: { "content-type": type } });

describe.each(MODELS)("%s", (model) => {
  test("plays with one call, which has a strict schema, a cap and little thinking", async () => {
    const service = standInModels();
    const server = await modelsOn(service, { env: { MODEL_TOKENS_PER_CALL: "700" } });
    expect(await server.turn(model)).toEqual(played(50));
    const asked = {
      chatty: {
        max_completion_tokens: 700,
        reasoning_effort: "low",
        response_format: { type: "json_schema", json_schema: { strict: true } },
      },
      claude: {
        max_tokens: 700,
        output_config: { effort: "low", format: { type: "json_schema" } },
      },
    };
    expect(service.calls).toMatchObject([{ opponent: model, body: asked[model] }]);
    expect(server.logged).toEqual([]);
  });

  const LONG = { headers: { "retry-after": "60" } };
  const DATED = { headers: { "retry-after": "Fri, 01 Jan 2999 00:00:00 GMT" } };
  test.each([
    ["a 401", replies.error(401, "No"), 1, "no-answer", "bad-key"],
    ["a 403", replies.error(403, "No"), 1, "no-answer", "forbidden"],
    ["a 400", replies.error(400, "No"), 1, "no-answer", "bad-request"],
    ["a long Retry-After", replies.error(429, "Slow", LONG), 1, "no-answer", "rate-limit"],
    ["a far Retry-After date", replies.error(503, "Down", DATED), 1, "no-answer", "outage"],
    [
      "no quota",
      replies.error(429, "", { type: "insufficient_quota" }),
      1,
      "no-answer",
      "no-credit",
    ],
    [
      "no credit",
      replies.error(400, "Your credit balance is too low"),
      1,
      "no-answer",
      "no-credit",
    ],
    ["a refusal", replies.text("", "refusal"), 1, "bad-answer", "refusal"],
    ["cut-off answers", replies.text('{"reas', "cut-off"), 2, "bad-answer", "cut-off"],
    [
      "no tokens left",
      replies.error(400, "model output limit was reached"),
      2,
      "bad-answer",
      "cut-off",
    ],
    ["junk", replies.text("Bananas"), 2, "bad-answer", "junk"],
    ["a web page", page("text/html"), 2, "bad-answer", "junk"],
    ["broken JSON", page("application/json"), 2, "bad-answer", "junk"],
    ["guesses out of range", replies.guess(101), 2, "bad-answer", "illegal-guess"],
    ["repeated guesses", replies.guess(7), 2, "bad-answer", "illegal-guess"],
  ])("gives way to Sparky after %s", async (_, usual, calls, because, cause) => {
    const service = Object.assign(standInModels(), { usual });
    const server = await modelsOn(service);
    expectSparky(await server.turn(model), because, server, cause);
    expect(service.calls).toHaveLength(calls);
  });

  test("is told what was wrong with its guess, and may put it right", async () => {
    const service = standInModels(replies.guess(7));
    expect(await (await modelsOn(service)).turn(model)).toEqual(played(50));
    expect(service.calls[1].position).toContain("7 has already been guessed");
  });

  test("tries without thinking once thinking has used up its tokens", async () => {
    const service = standInModels(replies.text("", "cut-off"));
    expect(await (await modelsOn(service)).turn(model)).toEqual(played(50));
    const unthinking = {
      chatty: { reasoning_effort: "none" },
      claude: { thinking: { type: "disabled" } },
    };
    expect(service.calls[1].body).toMatchObject(unthinking[model]);
  });

  test("asks for the guess and then an explanation, and never for reasoning", async () => {
    const service = standInModels();
    await (await modelsOn(service)).turn(model);
    const { reasoning_effort: _, ...request } = service.calls[0].body;
    expect(JSON.stringify(request)).toContain('"required":["guess","explanation","banter"]');
    expect(JSON.stringify(request)).not.toMatch(/reasoning|thinking|trace/i);
  });

  test.each(["explanation", "banter"])("keeps its guess but not an unfit %s", async (line) => {
    const service = standInModels(replies.guess(50, { ...LINES, [line]: "Oh, shit!" }));
    const server = await modelsOn(service);
    expect(await server.turn(model)).toEqual({
      move: { guess: 50 },
      say: { code: "model", data: { reasoning: "", banter: "" } },
    });
    expect(server.logged).toMatchObject([{ opponent: model, objection: "rude" }]);
  });

  test("waits out a short Retry-After", async () => {
    const service = standInModels(replies.error(429, "Slow", { headers: { "retry-after": "3" } }));
    const server = await modelsOn(service);
    const turn = server.turn(model);
    await server.clock.sitOut(3000);
    expect(await turn).toEqual(played(50));
  });

  test("tries once more after a 5xx", async () => {
    const service = standInModels(replies.error(500, "Oops"), replies.error(529, "Overloaded"));
    const server = await modelsOn(service);
    const turn = server.turn(model);
    await server.clock.sitOut(500);
    expectSparky(await turn, "no-answer", server, "outage");
    expect(service.calls).toHaveLength(2);
  });

  test("gives way to Sparky when the connection breaks", async () => {
    const service = standInModels(replies.silence);
    const server = await modelsOn(service);
    const turn = server.turn(model);
    await until(() => service.calls.length === 1);
    service.stop();
    await server.clock.sitOut(500);
    expectSparky(await turn, "no-answer", server, "unreachable");
  });

  test.each(["silence", "stalledBody"])(
    "aborts a call after %s, within 15 s in all",
    async (kind) => {
      const service = Object.assign(standInModels(), { usual: replies[kind] });
      const server = await modelsOn(service);
      const turn = server.turn(model);
      for (const [i, limit] of [CALL_LIMIT, TURN_LIMIT - CALL_LIMIT].entries()) {
        await until(() => service.calls[i]);
        // After a whole request to the same port, the stalled response's headers must have arrived.
        await fetch(service.env.ANTHROPIC_BASE_URL);
        await server.clock.pass(limit);
        await until(() => service.calls[i].aborted);
      }
      expectSparky(await turn, "no-answer", server, "timeout");
      expect(server.clock.now() - NOON).toBeLessThan(15_000);
    },
  );

  test("logs what the service said, without any of the key that it echoes", async () => {
    const key = KEYS[model];
    const echo = `Denied for ${key},\nor ${key.slice(0, 14)}… or ...${key.slice(-4)} today`;
    const server = await modelsOn(standInModels(replies.error(403, echo)));
    await server.turn(model);
    const [{ msg }] = server.logged;
    expect(msg).toMatch(/^Sparky stood in for .*Denied for \[hidden\].* today/);
    for (let i = 0; i + 4 <= key.length; i++) expect(msg).not.toContain(key.slice(i, i + 4));
  });

  test("is replaced by Sparky, with no call, once its key has been removed", async () => {
    const service = standInModels();
    const server = await modelsOn(service, { env: { OPENAI_API_KEY: "", ANTHROPIC_API_KEY: " " } });
    expectSparky(await server.turn(model), "no-key", server, "no-key");
    expect(service.calls).toEqual([]);
  });
});

test.each([
  ["chatty", "gpt-4.1-mini", 2, "max_completion_tokens"],
  ["chatty", "my-deployment", 2, "max_completion_tokens"],
  ["chatty", "llama3.2", 3, "max_tokens"],
  ["claude", "claude-haiku-4-5", 2, "max_tokens"],
])("%s as %s learns, once, to do without what it rejects", async (model, name, calls, cap) => {
  const service = standInModels();
  const server = await modelsOn(service, { env: { OPENAI_MODEL: name, ANTHROPIC_MODEL: name } });
  expect(await server.turn(model)).toEqual(played(50));
  expect(service.calls).toHaveLength(calls);
  expect(await server.turn(model)).toEqual(played(50));
  expect(service.calls.slice(calls)).toMatchObject([{ body: { [cap]: 1000 } }]);
});

test("a model that cannot stop thinking still gets its second try", async () => {
  const service = standInModels(replies.text("", "cut-off"));
  const server = await modelsOn(service, { env: { ANTHROPIC_MODEL: "claude-opus-5-5" } });
  expect(await server.turn("claude")).toEqual(played(50));
  expect(service.calls).toHaveLength(3);
});

test("a service that complains of every parameter is not asked for ever", async () => {
  const usual = replies.error(400, "reasoning_effort response_format max_completion_tokens");
  const service = Object.assign(standInModels(), { usual });
  const server = await modelsOn(service);
  expectSparky(await server.turn("chatty"), "no-answer", server, "bad-request");
  expect(service.calls).toHaveLength(4);
});

test("a compatible server may leave fields out, and give its content in parts", async () => {
  const text = JSON.stringify({ ...LINES, guess: 9 });
  const content = [{ type: "thinking" }, { type: "text", text }];
  const service = standInModels(() => Response.json({ choices: [{ message: { content } }] }));
  expect(await (await modelsOn(service)).turn("chatty")).toEqual(played(9));
});

test("a refusal's category is logged", async () => {
  const filtered = { choices: [{ finish_reason: "content_filter", message: {} }] };
  const service = standInModels(replies.text("", "refusal"), () => Response.json(filtered));
  const server = await modelsOn(service);
  await server.turn("claude");
  await server.turn("chatty");
  expect(server.logged).toMatchObject([
    { cause: "refusal", category: "general_harms", msg: expect.stringContaining("general_harms") },
    { cause: "refusal", category: "content_filter" },
  ]);
});

test("a model that timed out plays without thinking, for longer after each relapse", async () => {
  const service = standInModels();
  const server = await modelsOn(service);
  const { clock } = server;
  const skip = (duration) => clock.pass(duration, duration);
  async function effortsInTurn({ timesOut = false } = {}) {
    service.calls.length = 0;
    if (timesOut) service.usual = replies.silence;
    const turn = server.turn("chatty");
    if (timesOut) {
      await until(() => service.calls[0]);
      service.answerSensibly();
      await clock.pass(CALL_LIMIT);
    }
    expect(await turn).toEqual(played(50));
    return service.calls.map(({ body }) => body.reasoning_effort);
  }

  expect(await effortsInTurn({ timesOut: true })).toEqual(["low", "none"]);
  expect(await effortsInTurn()).toEqual(["none"]);
  await skip(THINKING_PAUSE);
  expect(await effortsInTurn({ timesOut: true })).toEqual(["low", "none"]);
  await skip(THINKING_PAUSE);
  expect(await effortsInTurn()).toEqual(["none"]);
  await skip(THINKING_PAUSE);
  expect(await effortsInTurn()).toEqual(["low"]);
});
