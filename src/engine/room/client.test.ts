import { expect, test } from "vitest";
import { RoomClient } from "./client.ts";

function connected() {
  const sent = [];
  const client = new RoomClient((request) => sent.push(request));
  const show = (sequence, id = "table") =>
    client.receive({ type: "snapshot", snapshot: { seat: 0, table: { id, sequence } } });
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
