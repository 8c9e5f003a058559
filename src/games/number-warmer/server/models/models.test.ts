import { expect, test } from "vitest";
import { REMARK, replies, standInModels } from "#tests/support/model-stand-in.ts";
import { until } from "#tests/support/model-turns.ts";
import { dial, post, serveHere } from "#tests/support/wire.ts";

const NAME = "Wilhelmina";

/** Deals until the player starts and misses, and gives the call that the model then owes. */
async function reachModelsTurn(server, service, opponent) {
  const ticket = await post(server, "ai", { name: NAME, opponent });
  const line = await dial(server, ticket);
  while (line.sees.table.view.guesses.at(-1)?.verdict !== "FIRST GUESS") {
    const { id, waitingFor } = line.sees.table;
    await (waitingFor[0] === 0 ? line.guess(7) : line.ask("again", { table: id }));
  }
  const call = await until(() => service.calls.find(({ position }) => position.includes(": 7 ")));
  return { ticket, line, call };
}

const silentService = () => Object.assign(standInModels(), { usual: replies.silence });

test("an opponent without a key is shown as such, and cannot be played", async () => {
  const server = await serveHere({ env: { ...standInModels().env, OPENAI_API_KEY: "" } });
  expect(await post(server, "opponents", {})).toEqual({
    status: 200,
    chatty: "no-key",
    claude: "ready",
  });
  const { refusal } = await post(server, "ai", { name: NAME, opponent: "chatty" });
  expect(refusal).toEqual({ code: "opponent-unavailable" });
});

test("an address that has had its calls can start a game only with Sparky", async () => {
  const service = silentService();
  const env = { ...service.env, MODEL_CALLS_PER_ADDRESS: "1" };
  const server = await serveHere({ env, now: () => 0 });
  const line = await dial(server, await post(server, "ai", { name: NAME, opponent: "claude" }));
  while (line.sees.table.waitingFor[0] === 0)
    await line.ask("again", { table: line.sees.table.id });
  await until(() => service.calls[0]);
  expect(await post(server, "opponents", {})).toMatchObject({ claude: "resting" });
  expect((await post(server, "ai", { name: NAME, opponent: "claude" })).status).toBe(409);
  expect((await post(server, "ai", { name: NAME, opponent: "sparky" })).status).toBe(200);
});

test.each([
  ["chatty", "again"],
  ["claude", "leave"],
])("%s's call is aborted, and nothing played, on %s", async (opponent, request) => {
  const service = silentService();
  const server = await serveHere({ env: service.env });
  const { line, call } = await reachModelsTurn(server, service, opponent);
  await line.ask(request, { table: line.sees.table.id });
  await until(() => call.aborted);
  await server.stop();
  expect(line.sees.said).toBeUndefined();
  expect([...server.errors, ...server.logged]).toEqual([]);
});

test("a restart in the model's turn resumes it, and the model never hears a name", async () => {
  const service = silentService();
  const first = await serveHere({ env: service.env });
  const { ticket, call } = await reachModelsTurn(first, service, "claude");
  await first.stop();
  await until(() => call.aborted);

  service.answerSensibly();
  const second = await serveHere({ env: service.env, data: first.data });
  const line = await dial(second, ticket);
  await until(() => line.sees.said);
  expect(line.sees.places[1]).toEqual({ kind: "bot", name: "claude", bot: "claude" });
  expect(line.sees.table.view.guesses[1]).toMatchObject({ seat: 1, number: 50 });
  expect(line.sees.said.remark).toEqual({ code: "model", data: REMARK });
  expect(JSON.stringify(service.calls)).not.toContain(NAME);
  expect([...first.errors, ...second.errors]).toEqual([]);
});
