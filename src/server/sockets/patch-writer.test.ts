import fc from "fast-check";
import { expect, test } from "vitest";
import { PatchReader } from "#engine/room/patch.ts";
import { openSocket, seatTwoPlayers, serveHere } from "#tests/support/wire.ts";
import { PatchWriter } from "./patch-writer.ts";

const asSent = (value) => JSON.parse(JSON.stringify(value));

/** The messages that one socket is sent for these snapshots. */
function written(...snapshots) {
  const writer = new PatchWriter();
  return snapshots.map((snapshot) => asSent(writer.write({ type: "snapshot", snapshot })));
}

const editsBetween = (before, after) => written(before, after)[1].edits;

/** With so few keys and values, two of these have much in common. */
const { fields } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(undefined, null, false, 0, 1, "", "a"),
    fc.array(tie("value"), { maxLength: 5 }),
    tie("fields"),
  ),
  fields: fc.dictionary(fc.constantFrom("a", "b", "0", "length"), tie("value"), { maxKeys: 4 }),
}));

test("a reader makes each snapshot again from the patches, and alters none that it has given", () => {
  const property = fc.property(fc.array(fields, { minLength: 2, maxLength: 5 }), (snapshots) => {
    const reader = new PatchReader();
    const read = written(...snapshots).map((message) => reader.read(message).snapshot);
    expect(read).toStrictEqual(asSent(snapshots));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a patch depends only on the snapshots' JSON, and not on which objects they share", () => {
  const property = fc.property(fields, fields, fields, (before, after, shared) => {
    const snapshots = [before, after].map((own) => ({ ...own, shared }));
    expect(JSON.stringify(written(...snapshots))).toBe(
      JSON.stringify(written(...asSent(snapshots))),
    );
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test("a patch names only what has changed, unless a list is shorter to send whole", () => {
  const card = (id) => ({ id, colour: `colour ${id}`, number: id });
  const hand = [1, 2, 3].map(card);
  expect(editsBetween({ hand }, asSent({ hand }))).toEqual([]);
  expect(editsBetween({ hand, step: "draw" }, { hand: [...hand, card(4)] })).toEqual([
    [["hand", 3], card(4)],
    [["step"]],
  ]);
  expect(editsBetween({ hand }, { hand: hand.slice(0, 2) })).toEqual([[["hand", "length"], 2]]);
  expect(editsBetween({ hand }, { hand: hand.slice(1) })).toEqual([[["hand"], hand.slice(1)]]);
});

test("only a socket that asks is sent patches, and they lead to what the others are sent", async () => {
  const server = await serveHere();
  const [first, second] = await seatTwoPlayers(server, { tricky: true });
  const { room, token } = first.ticket;
  const asking = await openSocket(server);
  await asking.say({ type: "hello", room, token, patches: true });
  const { id: table, sequence } = asking.sees.table;
  const move = { type: "move", id: "move", table, sequence, move: { guess: 50 } };
  await asking.say(move);
  await Promise.all([first, second, asking].map((socket) => socket.say({ type: "ping" })));

  expect(asking.heard.map(({ type }) => type)).toEqual(["snapshot", "patch", "accepted", "pong"]);
  const reader = new PatchReader();
  const [, patched] = asking.heard.map((message) => reader.read(message));
  expect(patched.snapshot).toEqual(first.sees);
  expect(first.sees.table.sequence).toBe(1);
  expect([...first.heard, ...second.heard].filter(({ type }) => type === "patch")).toEqual([]);
});
