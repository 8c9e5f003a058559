import { act, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { sitOnline } from "#tests/support/number8/game.tsx";
import { button, press } from "#tests/support/number8/screens.tsx";
import { position } from "../../../testing/position.ts";
import { talk } from "../../../text/en.json";
import { botSpeed } from "../../settings.ts";

const TABLE = position({ hands: ["R1 G9", "B7 B8", "Y3 Y4"] });
const bubbles = () => screen.queryAllByText(/says:/).map((name) => name.parentElement.textContent);
const person = (name, more) => ({ kind: "person", name, ...more });

beforeEach(() => botSpeed.set("instant"));

describe("a bot's remark", () => {
  test("is in its character's words, names whom it is about, and fades", () => {
    vi.useFakeTimers();
    sitOnline(TABLE).say(1, "skips", { seat: 2 });
    expect(bubbles()).toEqual(["Ben says: Time out, Christopher."]);
    act(() => vi.advanceTimersByTime(4000));
    expect(bubbles()).toEqual([]);
  });

  test("is not repeated until every line has been said", () => {
    const room = sitOnline(TABLE);
    const lines = talk.line.marge["lays-down"].map((line) => `Ben says: ${line}`);
    const heard = [...lines, lines[0]].flatMap(() => {
      room.say(1, "lays-down");
      return bubbles();
    });
    expect(heard).toEqual([...lines, lines[0]]);
  });

  test("is not cut short by the next bot's", () => {
    const room = sitOnline(TABLE);
    room.say(1, "greeting");
    room.say(2, "greeting");
    expect(bubbles()).toHaveLength(2);
  });

  test("is not replayed after a reload, or after a long time away", () => {
    const said = { seat: 1, sequence: 0, remark: { code: "greeting" } };
    const room = sitOnline(TABLE, { said });
    expect(bubbles()).toEqual([]);
    room.change({ said: { ...said, sequence: 10 }, sequence: 40 });
    expect(bubbles()).toEqual([]);
  });

  test("is never made in a person's name, or on an unknown occasion", () => {
    const room = sitOnline(TABLE);
    room.say(1, "from-a-later-release");
    room.reseat(2, { kind: "bot", name: "Cy", bot: "stand-in", tookOver: true });
    room.say(2, "greeting");
    expect(bubbles()).toEqual([]);
    room.reseat(2, person("Cy", { standIn: true }));
    room.say(2, "greeting");
    expect(bubbles()).toEqual([]);
  });

  test("can be switched off in the options", async () => {
    const room = sitOnline(TABLE);
    await press("Menu", "Settings");
    await userEvent.click(await screen.findByRole("checkbox", { name: "Table talk" }));
    room.say(1, "greeting");
    expect(bubbles()).toEqual([]);
  });
});

describe("at an online table", () => {
  test("a reaction is one of six, and its sender sees it too", async () => {
    sitOnline(TABLE);
    await press("React");
    const offered = within(screen.getByRole("dialog")).getAllByRole("button", { name: /!$/ });
    expect(offered).toHaveLength(6);
    await press("Nice one!");
    expect(bubbles()).toEqual(["Ann says: Nice one!"]);
    expect(screen.queryByRole("dialog")).toBeNull();
  });

  test("a reaction from before arriving is not shown, and the same one sent again is", () => {
    const ben = (at) => person("Ben", { reaction: { code: "doh", at } });
    const room = sitOnline(TABLE, { places: [person("Ann"), ben(1), person("Cy")] });
    expect(bubbles()).toEqual([]);
    room.reseat(1, ben(2));
    expect(bubbles()).toEqual(["Ben says: D’oh!"]);
  });

  test.each([
    [person("Ben", { awayFor: 5000 }), "Ben is away"],
    [person("Ben", { awayFor: 90_000, standIn: true }), "A bot is playing until Ben is back"],
    [{ kind: "bot", name: "Ben", tookOver: true }, "Ben has left, and a bot is playing the seat"],
  ])("a mat tells of an absence, until it ends: %#", (place, name) => {
    const room = sitOnline(TABLE);
    room.reseat(1, place);
    expect(screen.queryByRole("img", { name })).not.toBeNull();
    room.reseat(1, person("Ben"));
    expect(screen.queryByRole("img", { name })).toBeNull();
  });

  test("whoever is ready for the next round sees whom they wait for", async () => {
    const room = sitOnline(position({ hands: ["R1", "B7", "Y3"], drawn: true }));
    room.play({ type: "discard", card: "red-1-1" });
    await press("Next round");
    await button("Waiting for Ben and Christopher");
    room.play({ type: "ready" });
    expect((await button("Waiting for Christopher")).getAttribute("aria-disabled")).toBe("true");
  });
});
