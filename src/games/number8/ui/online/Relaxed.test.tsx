import { act, cleanup, render, screen, within } from "@testing-library/react";
import { useSyncExternalStore } from "react";
import { expect, onTestFinished, test, vi } from "vitest";
import { RoomClient } from "#engine/room/client.ts";
import { DEAL_GRACE, TURN_GRACE } from "#engine/room/pace/pace.ts";
import { Room } from "#engine/room/room.ts";
import { button, dialog, heading, press } from "#tests/support/number8/screens.tsx";
import { person } from "#tests/support/race.ts";
import { sit } from "#tests/support/sit.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { findBot } from "../../bots/roster.ts";
import { layMove } from "../../rules/moves.ts";
import { kit as served } from "../../server/kit.ts";
import { cards, position } from "../../testing/position.ts";
import { OnlineRoom } from "./OnlineRoom.tsx";

const BEN_GOES_OUT = position({ hands: ["B7 B8", "R1 G1 B1 R2 G2 B2 R9"], turn: 1, drawn: true });

function Screen({ seat, client }) {
  const state = useSyncExternalStore(client.subscribe, client.getState);
  return <OnlineRoom held={{ seat }} controls={client} {...state} />;
}

/** Ann's and Ben's Relaxed table, dealt as `state` if there is one. */
async function openTable(state = undefined) {
  const kit = { ...served, bot: findBot, game: { ...served.game, setup: () => state } };
  const environment = testEnvironment();
  const places = [person("Ann", "a"), person("Ben", "b")];
  const plan = { options: { keepScore: false, undo: false }, places, pace: "relaxed" };
  const room = new Room(kit, environment, (await Room.create(kit, environment, plan)).value);

  /** Makes requests for a seat, with no screen. */
  async function ask(seat, ...requests) {
    const device = sit(room, seat);
    await act(async () => {
      for (const request of requests) expect(await device.ask(...request)).toBe("accepted");
      device.close();
      await room.idle();
    });
  }

  async function show(seat) {
    cleanup();
    const client = new RoomClient((request) => connection.request(request));
    const connection = room.connect([seat], (message) => client.receive(message));
    onTestFinished(connection.close);
    await act(async () => render(<Screen {...{ seat, client }} />));
  }

  if (state) await ask(0, ["start"]);
  const goOut = () =>
    ask(
      1,
      ["move", { move: layMove([cards("R1 G1 B1"), cards("R2 G2 B2")]) }],
      ["move", { move: { type: "discard", card: "red-9-1" } }],
    );
  return { environment, room, show, goOut };
}

test("a round that ended while the player was gone is shown until they dismiss it", async () => {
  const { room, show, goOut } = await openTable(BEN_GOES_OUT);
  await goOut();
  await show(0);
  await show(0);
  const recap = within(await dialog("The game so far"));
  recap.getByRole("heading", { name: "Round 1 Ben went out!" });
  recap.getByText("On to phase 2");
  recap.getByText("Stays on phase 1");
  await press(/^(Got it|Take my turn)$/);
  await room.settled();
  await show(0);
  await heading(/Round 2$/);
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("a player who sees a round end gets its summary, and is not asked for the next", async () => {
  const { show, goOut } = await openTable(BEN_GOES_OUT);
  await show(0);
  await goOut();
  within(await dialog("The round is over")).getByText("On to phase 2");
  expect(screen.queryByRole("button", { name: /Next round|Show results/ })).toBeNull();
});

test.each([
  [TURN_GRACE - 60_000, 0],
  [TURN_GRACE, 1],
])("a turn that has waited %i ms has %i offers of a bot, behind the note", async (wait, offers) => {
  const { environment, show } = await openTable(BEN_GOES_OUT);
  environment.time += wait;
  await show(0);
  await button(/^You can close this page/);
  expect(screen.queryByText(/away|Still waiting|Let a bot/i)).toBeNull();
  await press(/^You can close this page/);
  expect(screen.queryAllByRole("button", { name: "Let a bot play one turn" })).toHaveLength(offers);
});

test("the player for whom a bot played is told so", async () => {
  const { environment, room, show } = await openTable(BEN_GOES_OUT);
  environment.time += TURN_GRACE;
  await show(0);
  await press(/^You can close this page/, "Let a bot play one turn");
  await vi.waitUntil(() => room.record.table.state.roundNumber === 2);
  await show(1);
  await screen.findByText("A bot played this turn for you.");
});

test("a guest is offered the deal once the host has been gone for a day", async () => {
  const { environment, show } = await openTable();
  await show(1);
  await screen.findByText(/Waiting for Ann to deal/);
  environment.time += DEAL_GRACE;
  await show(1);
  await button("Deal!");
  expect(screen.queryByRole("button", { name: "Remove Ann" })).toBeNull();
});
