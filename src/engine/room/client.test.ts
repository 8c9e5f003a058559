import { expect, test } from "vitest";
import { RoomClient } from "./client.ts";

function connected() {
  const sent = [];
  const client = new RoomClient((request) => sent.push(request));
  const show = (sequence, id = "table") =>
    client.receive({
      type: "snapshot",
      snapshot: { seat: 0, table: { id, sequence, view: `view ${sequence}` } },
    });
  show(5);
  return { client, sent, show };
}

test("two quick taps both count, the second against the position that the first made", async () => {
  const { client, sent, show } = connected();
  const answers = [client.play("a"), client.play("b")];
  expect(sent).toMatchObject([{ move: "a", sequence: 5 }]);
  show(6);
  client.receive({ type: "accepted", id: sent[0].id });
  expect(sent[1]).toMatchObject({ move: "b", sequence: 6 });
  client.receive({ type: "refused", id: sent[1].id, refusal: { code: "no" } });
  expect(await Promise.all(answers)).toMatchObject([{ ok: true }, { refusal: { code: "no" } }]);
});

test("a move whose answer was lost is sent again unchanged, and counts as accepted", async () => {
  const { client, sent, show } = connected();
  const answer = client.play("a");
  client.disconnected();
  expect(client.getState().online).toBe(false);
  show(6);
  expect(sent).toEqual([sent[0], sent[0]]);
  client.receive({ type: "refused", id: sent[0].id, refusal: { code: "repeated" } });
  expect((await answer).ok).toBe(true);
});

test("a move made offline waits, and still names the position that the player saw", () => {
  const { client, sent, show } = connected();
  client.disconnected();
  client.play("a");
  expect(sent).toEqual([]);
  show(0, "next table");
  expect(sent).toMatchObject([{ move: "a", table: "table", sequence: 5 }]);
});

test("a seat that is gone answers every request", async () => {
  const { client } = connected();
  const waiting = [client.play("a"), client.again()];
  client.receive({ type: "no-seat" });
  const answers = await Promise.all([...waiting, client.leave()]);
  expect(answers.map(({ refusal }) => refusal.code)).toEqual(Array(3).fill("not-your-seat"));
  expect(client.getState()).toEqual({ status: "missing" });
});

test("a move played ahead keeps the view that it was made against until it is answered", () => {
  const { client, sent, show } = connected();
  client.playAhead("a");
  show(6);
  client.playAhead("b");
  expect(client.getAhead()).toEqual({ view: "view 5", moves: ["a", "b"] });
  client.receive({ type: "accepted", id: sent[0].id });
  expect(client.getAhead()).toEqual({ view: "view 6", moves: ["b"] });
  expect(sent[1]).toMatchObject({ move: "b", sequence: 6 });
  show(7);
  client.receive({ type: "accepted", id: sent[1].id });
  expect(client.getAhead()).toBeUndefined();
});

test("a refusal takes back the moves that were played ahead of it, and nothing else", async () => {
  const { client, sent } = connected();
  const answers = [client.playAhead("a"), client.playAhead("b")];
  client.react("wow");
  client.receive({ type: "refused", id: sent[0].id, refusal: { code: "no" } });
  expect((await Promise.all(answers)).map(({ refusal }) => refusal.code)).toEqual(["no", "no"]);
  expect(sent).toMatchObject([{ move: "a" }, { type: "react" }]);
  expect(client.getAhead()).toBeUndefined();
});

test("after a dropped connection nothing is ahead until the waiting moves are answered", () => {
  const { client, sent, show } = connected();
  client.playAhead("a");
  client.disconnected();
  expect(client.getAhead()).toBeUndefined();
  show(6);
  client.playAhead("b");
  expect(client.getAhead()).toBeUndefined();
  client.receive({ type: "accepted", id: sent[0].id });
  show(7);
  client.receive({ type: "accepted", id: sent[2].id });
  client.playAhead("c");
  expect(client.getAhead()).toEqual({ view: "view 7", moves: ["c"] });
});
