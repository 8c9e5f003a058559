import { act, render } from "@testing-library/react";
import { useSyncExternalStore } from "react";
import { expect, test } from "vitest";
import { RoomClient } from "#engine/room/client.ts";
import { button, hand, press, prompt } from "#tests/support/number8/screens.tsx";
import { expectedView } from "../../rules/expected-view.ts";
import { number8 } from "../../rules/game.ts";
import { afterMoves, position } from "../../testing/position.ts";
import { roomAt } from "../../testing/room.ts";
import { flightOfRevealed, flightsBetween } from "../table/flights/flights.ts";
import { Game } from "./Game.tsx";

const ONE_SHORT = { hands: ["R1 G1 B1 R2 G2 R8 R9", "B7 B8"], discards: "B2" };

function Screen({ client }) {
  const { snapshot } = useSyncExternalStore(client.subscribe, client.getState);
  return <Game online room={snapshot} table={snapshot.table} controls={client} />;
}

/** Seat 0 at a table that answers only when it is told to. */
function sitAtSlowTable(state) {
  const sent = [];
  const client = new RoomClient((request) => sent.push(request));
  let sequence = 0;
  function show() {
    const table = { id: "table", seedHash: "0000", sequence, view: number8.view(state, 0) };
    const snapshot = { places: roomAt(state).places, held: [0], seat: 0, table };
    client.receive({ type: "snapshot", snapshot });
  }
  show();
  render(<Screen client={client} />);
  return {
    sent,
    async accept() {
      const { id, move, sequence: seen } = sent.shift();
      expect(seen).toBe(sequence);
      [state, sequence] = [afterMoves(state, move), sequence + 1];
      await act(async () => show());
      const beforeAnswer = hand();
      await act(async () => client.receive({ type: "accepted", id }));
      return beforeAnswer;
    },
    refuse: (code) =>
      act(async () => client.receive({ type: "refused", id: sent.shift().id, refusal: { code } })),
  };
}

const playWholeTurn = () =>
  press(/^Discard pile/, "Lay down", "Lay these down", "red 9", "Discard red 9");

test("a whole turn shows before any answer, and the answers change nothing", async () => {
  const table = sitAtSlowTable(position(ONE_SHORT));
  await playWholeTurn();
  expect(hand()).toEqual(["red 8"]);
  for (const type of ["draw", "lay", "discard"]) {
    expect(table.sent).toMatchObject([{ move: { type } }]);
    expect([await table.accept(), hand()]).toEqual([["red 8"], ["red 8"]]);
  }
  await button("Discard pile, red 9 on top");
});

test("a refusal puts back its move and those after it, and says why", async () => {
  const table = sitAtSlowTable(position(ONE_SHORT));
  await playWholeTurn();
  await table.accept();
  await table.refuse("not-your-turn");
  expect(hand()).toHaveLength(8);
  expect(prompt()).toMatch(/not your turn/i);
  expect(table.sent).toEqual([]);
  await button("Lay these down");
});

test("no card flies again when the room confirms its move", () => {
  const draw = { type: "draw", from: "deck" };
  let state = position({ ...ONE_SHORT, deck: "Y5 Y6" });
  for (const move of [draw, { type: "discard", card: "red-9-1" }]) {
    const view = number8.view(state, 0);
    const expected = expectedView(view, move);
    state = afterMoves(state, move);
    const real = number8.view(state, 0);
    expect(flightsBetween(view, expected)).toHaveLength(1);
    expect(flightsBetween(expected, real)).toEqual([]);
    expect(flightOfRevealed(expected, real)?.id).toBe(move === draw ? "yellow-5-1" : undefined);
  }
});
