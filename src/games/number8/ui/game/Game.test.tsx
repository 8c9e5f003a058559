import { act, render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeEach, describe, expect, test, vi } from "vitest";
import {
  button,
  dialog,
  hand,
  handList,
  heading,
  press,
  reload,
  resume,
  savedRoom,
} from "#tests/support/number8/screens.tsx";
import { throwConfetti } from "#web/motion/confetti.ts";
import { LocalRoomStore } from "#web/saved/local-room-store.ts";
import { InLanguage } from "#web/text/InLanguage.tsx";
import { chosenLanguage } from "#web/text/language.ts";
import { number8 } from "../../rules/game.ts";
import { passTurn, position } from "../../testing/position.ts";
import { roomAt } from "../../testing/room.ts";
import { Number8 } from "../Number8.tsx";
import { botSpeed } from "../settings.ts";

vi.mock("#web/motion/confetti.ts");

beforeEach(() => {
  vi.clearAllMocks();
  botSpeed.set("instant");
});

describe("the celebration", () => {
  const celebration = () => screen.queryByText(/^Phase \d is down!$/)?.closest("[aria-live]");

  async function layDown(more) {
    await resume(position({ hands: ["R1 G1 B1 R2 G2 B2 R9 Y12", "B7"], drawn: true, ...more }));
    await press("Lay down", "Lay these down");
    await expect.poll(celebration).toBeDefined();
  }

  test("names the phase and previews the next", async () => {
    await layDown();
    expect(celebration().textContent).toBe(
      "Phase 1 is down!Steamed HamsNext round: phase 2Monorail Madness run of 4 + set of 3",
    );
  });

  test("of the last phase has none to preview", async () => {
    await layDown({
      hands: ["R1 G1 B1 Y1 W R2 G3 B4 R9 Y12", "B7"],
      completed: [7],
      keepScore: true,
    });
    expect(celebration().textContent).toMatch(/Now go out!$/);
  });

  test("gives way to the next tap, which still counts", async () => {
    await layDown();
    await press("Undo");
    expect(celebration()).toBeUndefined();
    await expect.poll(hand).toHaveLength(8);
  });

  test("is not repeated by a reload", async () => {
    await layDown();
    reload();
    await button("Undo");
    expect(celebration()).toBeUndefined();
  });
});

describe("the end", () => {
  const lastCard = (more) =>
    position({
      hands: ["R1", "W B10"],
      laid: [["set R5 G5 B5"]],
      drawn: true,
      keepScore: true,
      ...more,
    });

  test("of a round shows who moves on, and waits to deal the next", async () => {
    await resume(lastCard());
    await press("red 1", "Discard red 1");
    const rows = within(await dialog("Ann went out!")).getAllByRole("listitem");
    expect(rows.map((row) => row.textContent)).toEqual([
      "AnnOn to phase 20 pts+0Monorail Madness run of 4 + set of 3",
      "BenStays on phase 135 pts+35",
    ]);
    await press("Close", "Show results", "Next round");
    await screen.findByRole("heading", { name: /Round 2/ });
  });

  test("in a tie sends the tied players to a tie-break", async () => {
    const laid = [["set R5 G5 B5"], ["set R6 G6 B6"]];
    await resume(
      lastCard({ hands: ["R1", "W B10", "G1"], laid, completed: [7, 7], scores: [35, 0] }),
      3,
    );
    await press(/Show my cards/, "red 1", "Discard red 1");
    expect((await dialog("Ann went out!")).textContent).toMatch(/Ann and Ben are tied/);
    await press("Next round");
    expect((await screen.findByText("Sitting out")).closest("li").textContent).toMatch(
      /^Christopher/,
    );
  });

  test("of the game cheers the winner once, and Play Again deals afresh", async () => {
    await resume(lastCard({ completed: [7, 2] }));
    await press("red 1", "Discard red 1");
    await heading("Ann wins!");
    expect(screen.getByRole("list").textContent).toMatch(/Finished every phase.*Reached phase 3/);
    await press("See the table", "Show results");
    reload();
    await heading("Ann wins!");
    expect(throwConfetti).toHaveBeenCalledOnce();
    await press("Play Again");
    await expect.poll(() => handList() && hand()).toHaveLength(10);
  });

  test("of the game reveals the seed, and leaves nothing to continue", async () => {
    const state = lastCard({ completed: [7, 2] });
    await resume(state);
    await press("red 1", "Discard red 1");
    await press("Check this game");
    await within(await screen.findByRole("dialog")).findByText(state.round.cursor.seed);
    await press("Close", "Main Menu");
    await button("Single Player");
    expect(screen.queryByRole("button", { name: /^Continue/ })).toBeNull();
  });

  test("of a game that a bot wins has no confetti", async () => {
    await resume(position({ hands: ["R9", "R1 G1 B1 Y1 W R2 G3 B4"], completed: [0, 7], turn: 1 }));
    await heading("Ben wins!");
    expect(throwConfetti).not.toHaveBeenCalled();
  });
});

test("the rules are one tap away", async () => {
  await resume(position({ hands: ["R1", "B1"] }));
  await press("How to play");
  expect((await dialog("How to play")).textContent).toMatch(/Monorail Madnessrun of 4 \+ set of 3/);
});

test("the table's menu has the options, and the rules have the seed's hash but not the seed", async () => {
  await resume(position({ hands: ["R1", "B1"] }));
  await press("Menu", "Settings");
  await userEvent.click(await screen.findByRole("radio", { name: "Slow" }));
  expect(botSpeed.get()).toBe("slow");
  const { seedHash, state } = (await savedRoom()).table;
  expect((await dialog("Menu")).textContent).not.toContain(seedHash);
  await press("How to play");
  expect((await dialog("How to play")).textContent).toContain(seedHash);
  expect(document.body.textContent).not.toContain(state.round.cursor.seed);
});

test("a change of language in mid-turn rewords the table, and keeps the game", async () => {
  const start = passTurn(passTurn(position({ hands: ["R1 W", "B1"], deck: "G2 Y3" })));
  await new LocalRoomStore(number8).commit({ room: roomAt(start) });
  render(
    <InLanguage>
      <Number8 />
    </InLanguage>,
  );
  await button("red 1");
  await act(async () => chosenLanguage.set("fr"));
  await button("1 rouge");
  expect(screen.getByRole("log").textContent).toBe("Ben a pioché et jeté le 3 jaune.");
  await act(async () => chosenLanguage.set("es"));
  await button("comodín");
  expect(screen.getByRole("log").textContent).toBe("Ben robó y tiró el 3 amarillo.");
  await act(async () => chosenLanguage.set("en"));
});
