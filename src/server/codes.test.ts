import { expect, test } from "vitest";
import { testStorage } from "#tests/support/storage.ts";
import { Codes } from "./codes.ts";

const TABLE = { kind: "table", target: "room", path: "/race/join" };
const HOME = { address: "192.0.2.1", limitScale: 1 };

async function open() {
  const clock = { now: 0 };
  const codes = new Codes((await testStorage()).database, () => clock.now);
  return { clock, codes, code: await codes.issue(TABLE) };
}

test("a code is found however it is typed, and only as its own kind", async () => {
  const { codes, code } = await open();
  const typed = `${code.slice(0, 3)} - ${code.slice(3)}`.toLowerCase();
  expect((await codes.find(typed, HOME)).value).toEqual({ ...TABLE, code });
  expect((await codes.find(code, HOME, "group")).refusal.code).toBe("no-such-code");
});

test("a code ends once, and says why for thirty days", async () => {
  const { clock, codes, code } = await open();
  const ended = await Promise.all([codes.end(TABLE, "used"), codes.end(TABLE, "used")]);
  expect(ended.toSorted()).toEqual([false, true]);
  await codes.deleteEnded();
  expect((await codes.find(code, HOME)).refusal.code).toBe("code-used");
  clock.now += 31 * 24 * 3_600_000;
  await codes.deleteEnded();
  expect((await codes.find(code, HOME)).refusal.code).toBe("no-such-code");
});

test("past the limit on wrong codes a right one is refused too, for that address alone", async () => {
  const { codes, code } = await open();
  for (let tries = 0; tries < 100; tries++) expect((await codes.find(code, HOME)).ok).toBe(true);
  const wrong = code === "CCCCCC" ? "DDDDDD" : "CCCCCC";
  const answers = await Promise.all(Array.from({ length: 70 }, () => codes.find(wrong, HOME)));
  expect(answers.filter(({ refusal }) => refusal.code === "no-such-code")).toHaveLength(60);
  expect((await codes.find(code, HOME)).refusal.code).toBe("too-many-codes");
  expect((await codes.find(code, { ...HOME, address: "192.0.2.2" })).ok).toBe(true);
});
