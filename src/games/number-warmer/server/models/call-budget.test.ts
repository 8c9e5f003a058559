import { expect, test } from "vitest";
import { replies, standInModels } from "#tests/support/number-warmer/model-stand-in.ts";
import { modelsOn, until } from "#tests/support/number-warmer/model-turns.ts";
import { DAY } from "./call-budget.ts";

const outcome = ({ say }) => say.data.because ?? say.code;

test("an address's calls are capped across both models, and spoil nobody else's", async () => {
  const service = standInModels();
  const env = { MODEL_CALLS_PER_ADDRESS: "2", MODEL_CALLS_PER_DAY: "3" };
  const server = await modelsOn(service, { env });
  const outcomes = [];
  for (const model of ["chatty", "claude", "chatty", "claude"]) {
    outcomes.push(outcome(await server.turn(model)));
  }
  expect(outcomes).toEqual(["model", "model", "limit", "limit"]);
  expect(await server.availability("home")).toEqual({ chatty: "resting", claude: "resting" });
  expect(await server.availability("school")).toEqual({ chatty: "ready", claude: "ready" });

  expect(outcome(await server.turn("chatty", { maker: "school" }))).toBe("model");
  expect(outcome(await server.turn("chatty", { maker: "school" }))).toBe("limit");
  expect((await server.availability("library")).chatty).toBe("resting");
  expect(server.logged.map(({ cause }) => cause)).toEqual([
    "address-cap",
    "address-cap",
    "day-cap",
  ]);
  expect(service.calls).toHaveLength(3);
});

test("a retry is a call", async () => {
  const service = standInModels(replies.text("Bananas"));
  const server = await modelsOn(service, { env: { MODEL_CALLS_PER_DAY: "1" } });
  expect(outcome(await server.turn("chatty"))).toBe("limit");
  expect(service.calls).toHaveLength(1);
});

test.each(["MODEL_CALLS_PER_ADDRESS", "MODEL_CALLS_PER_DAY"])(
  "two servers with twenty turns at once make no more calls than %s",
  async (cap) => {
    const service = standInModels();
    const one = await modelsOn(service, { env: { [cap]: "5" } });
    const other = await modelsOn(service, { env: { [cap]: "5" }, data: one.data });
    await Promise.all(Array.from({ length: 20 }, (_, i) => (i % 2 ? one : other).turn("claude")));
    expect(service.calls).toHaveLength(5);
  },
);

test("hanging up and coming back, at this table or a new one, refunds nothing", async () => {
  const service = Object.assign(standInModels(), { usual: replies.silence });
  const server = await modelsOn(service, { env: { MODEL_CALLS_PER_ADDRESS: "3" } });
  for (const [i, table] of ["first", "first", "second"].entries()) {
    const line = new AbortController();
    const turn = server.turn("chatty", { table, stop: line.signal });
    await until(() => service.calls[i]);
    line.abort();
    await expect(turn).rejects.toBe(line.signal.reason);
  }
  expect(outcome(await server.turn("chatty", { table: "second" }))).toBe("limit");
  expect(service.calls).toHaveLength(3);
});

test("counts survive a restart, start afresh each day, and are deleted when old", async () => {
  const service = standInModels();
  const env = { MODEL_CALLS_PER_DAY: "1" };
  const { turn, data, clock } = await modelsOn(service, { env });
  await turn("chatty");
  const restarted = await modelsOn(service, { env, data, clock });
  expect(outcome(await restarted.turn("chatty"))).toBe("limit");

  await clock.pass(2 * DAY, DAY);
  expect(outcome(await restarted.turn("chatty"))).toBe("model");
  const rowsOf = (table) => restarted.database.selectFrom(table).selectAll().execute();
  const today = { day: Math.floor(clock.now() / DAY), calls: 1 };
  expect(await rowsOf("number_warmer_calls")).toMatchObject([today, today]);
  expect(await rowsOf("number_warmer_leases")).toHaveLength(1);
});
