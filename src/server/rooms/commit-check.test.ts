import { expect, test, vi } from "vitest";
import { Room } from "#engine/room/room.ts";
import { raceKit } from "#tests/support/race.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { connectWithCommitCheck } from "./commit-check.ts";

const PEOPLE = ["Ann", "Ben"].map((name) => ({ kind: "person", name }));

async function seated() {
  const environment = testEnvironment({ report: () => {} });
  const { value } = await Room.create(raceKit, environment, {
    options: { goal: 9 },
    places: PEOPLE,
  });
  const room = new Room(raceKit, environment, value);
  const heard = [];
  const { request } = connectWithCommitCheck(room, 0, (message) => heard.push(message));
  const move = { type: "move", id: "a", table: value.table.id, sequence: 0, move: { add: 1 } };
  return { store: environment.store, heard, play: () => request(move) };
}

test("a move that was stored, though the store's answer was lost, is shown and accepted", async () => {
  const { store, heard, play } = await seated();
  const commit = store.commit.bind(store);
  vi.spyOn(store, "commit").mockImplementationOnce(async (change) => {
    await commit(change);
    throw new Error("The connection broke");
  });
  await play();
  expect(heard.slice(1)).toMatchObject([
    { snapshot: { table: { sequence: 1 } } },
    { type: "accepted", id: "a" },
  ]);
});

test("a move that was not stored is refused, and can be made again", async () => {
  const { store, heard, play } = await seated();
  vi.spyOn(store, "commit").mockRejectedValueOnce(new Error("The disk is full"));
  await play();
  expect(heard.slice(1)).toEqual([{ type: "refused", id: "a", refusal: { code: "not-saved" } }]);
  await play();
  expect(heard.at(-1)).toEqual({ type: "accepted", id: "a" });
});

test("a move gets no answer if the room cannot be read to see whether it was stored", async () => {
  const { store, heard, play } = await seated();
  for (const method of ["commit", "load"]) vi.spyOn(store, method).mockRejectedValue(new Error());
  await expect(play()).rejects.toThrow("could not be read");
  expect(heard.slice(1)).toEqual([]);
});
