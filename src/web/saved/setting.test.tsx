import { act, render, renderHook, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { Notices } from "../frame/Notices.tsx";
import { defineSetting, defineSettingGroup, useSetting } from "./setting.ts";

const afterReload = () => defineSetting("volume", z.number(), 5);
const everythingStored = () => Object.keys(localStorage).map((key) => localStorage.getItem(key));

/** Storage that reads as usual, and throws from the methods named. */
function breakStorage(error, ...methods) {
  const real = localStorage;
  const broken = methods.map((method) => [
    method,
    () => {
      throw new DOMException("", error);
    },
  ]);
  vi.stubGlobal("localStorage", {
    getItem: (key) => real.getItem(key),
    ...Object.fromEntries(broken),
  });
}

test("a setting survives a reload", () => {
  expect(afterReload().get()).toBe(5);
  afterReload().set(7);
  expect(afterReload().get()).toBe(7);
});

test("each member of a group has its own key, so tabs cannot overwrite each other's", () => {
  const [one, other] = [1, 2].map(() => defineSettingGroup("seat", z.string()));
  one.set("a", "Ann");
  const stored = localStorage.getItem("rumpus:seat:a");
  other.set("b", "Ben");
  expect([one.get(), localStorage.getItem("rumpus:seat:a")]).toEqual([["Ann", "Ben"], stored]);
  other.set("a", undefined);
  expect([one.get(), Object.keys(localStorage)]).toEqual([["Ben"], ["rumpus:seat:b"]]);
});

test("a change in another tab shows in this one", () => {
  const setting = afterReload();
  const { result } = renderHook(() => useSetting(setting));
  afterReload().set(9);
  act(() => dispatchEvent(new Event("storage")));
  expect(result.current[0]).toBe(9);
});

test.each(["{oops", "", '{"format":1,"value":"loud"}'])(
  "unreadable %j is set aside, and the player is told",
  async (text) => {
    localStorage.setItem("rumpus:volume", text);
    render(<Notices />);
    afterReload().set(7);
    expect(everythingStored()).toContain(text);
    expect(afterReload().get()).toBe(7);
    expect((await screen.findByRole("alert")).textContent).toContain("set aside");
    await userEvent.click(screen.getByRole("button", { name: "Close" }));
    expect(screen.queryByRole("alert")).toBeNull();
  },
);

test("what a later release has stored is left alone, and the player is told", async () => {
  const later = '{"format":2,"value":{"level":3}}';
  localStorage.setItem("rumpus:volume", later);
  render(<Notices />);
  const setting = afterReload();
  setting.set(7);
  expect([setting.get(), everythingStored()]).toEqual([7, [later]]);
  expect((await screen.findByRole("alert")).textContent).toContain("A newer version");
});

test("each setting has a version of its own, and upgrades through every step since", () => {
  const upgrades = { 1: (level) => ({ level }), 2: ({ level }) => ({ percent: level * 10 }) };
  const format = { version: 3, upgrades };
  const schema = z.object({ percent: z.number() });
  afterReload().set(7);
  localStorage.setItem("rumpus:channel:music", '{"format":2,"value":{"level":4}}');

  const volume = defineSetting("volume", schema, { percent: 50 }, format);
  expect(volume.get()).toEqual({ percent: 70 });
  expect(defineSettingGroup("channel", schema, format).get()).toEqual([{ percent: 40 }]);
  volume.set({ percent: 80 });
  defineSetting("muted", z.boolean(), false).set(true);
  expect(localStorage.getItem("rumpus:volume")).toBe('{"format":3,"value":{"percent":80}}');
  expect(localStorage.getItem("rumpus:muted")).toBe('{"format":1,"value":true}');
});

test("once there is room again the setting is stored, and the notice goes", async () => {
  breakStorage("QuotaExceededError", "setItem");
  render(<Notices />);
  const setting = afterReload();
  setting.set(7);
  await screen.findByRole("alert");
  vi.unstubAllGlobals();
  await act(async () => setting.get());
  expect([afterReload().get(), screen.queryByRole("alert")]).toEqual([7, null]);
});

test("with no room to set it aside, what is unreadable stays where it is", () => {
  localStorage.setItem("rumpus:volume", "{oops");
  breakStorage("QuotaExceededError", "setItem");
  const setting = afterReload();
  setting.set(7);
  expect([setting.get(), localStorage.getItem("rumpus:volume")]).toEqual([7, "{oops"]);
});

test.each([
  ["QuotaExceededError", ["setItem"], "is full"],
  ["SecurityError", ["getItem", "setItem"], "not letting Rumpus save"],
])("after a %s the setting still works", async (error, methods, message) => {
  breakStorage(error, ...methods);
  render(<Notices />);
  const setting = afterReload();
  setting.set(7);
  expect(setting.get()).toBe(7);
  expect((await screen.findByRole("alert")).textContent).toContain(message);
});
