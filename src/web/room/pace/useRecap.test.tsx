import { act, renderHook } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { useRecap } from "./useRecap.ts";

const turn = (sequence) => ({ sequence, seat: 1, turn: "drew" });
const roundEnd = (sequence) => ({ ...turn(sequence), summary: "went out" });

function openTable(entries, read = 0) {
  const onRead = vi.fn();
  const { result, rerender } = renderHook(
    (now) => useRecap(now.entries && { read, ...now }, now.online ?? true, onRead),
    { initialProps: { entries } },
  );
  return {
    onRead,
    change: rerender,
    dismiss: () => act(() => result.current.dismiss()),
    shown: () => result.current?.entries.map(({ sequence }) => sequence),
  };
}

function setHidden(hidden) {
  const spy = vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
  onTestFinished(() => spy.mockRestore());
  act(() => void document.dispatchEvent(new Event("visibilitychange")));
}

test("a player who arrives sees every turn since their own, until they dismiss it", () => {
  const table = openTable([turn(2), turn(4)], 2);
  table.change({ entries: [turn(2), turn(4), turn(6)] });
  expect(table.shown()).toEqual([2, 4, 6]);
  expect(table.onRead).not.toHaveBeenCalled();
  table.dismiss();
  expect(table.shown()).toBeUndefined();
  expect(table.onRead).toHaveBeenCalledExactlyOnceWith(6);
});

test("what has been dismissed on another device is not shown", () => {
  const table = openTable([turn(2)]);
  table.change({ entries: [turn(2)], read: 2 });
  expect(table.shown()).toBeUndefined();
});

test("a player who is watching is shown only the end of a round", () => {
  const table = openTable(undefined);
  table.change({ entries: [turn(2)] });
  expect(table.shown()).toBeUndefined();
  table.change({ entries: [turn(2), roundEnd(4)] });
  expect(table.shown()).toEqual([4]);
});

test("turns that were played while the page was hidden are shown", () => {
  const table = openTable(undefined);
  setHidden(true);
  table.change({ entries: [turn(2)] });
  setHidden(false);
  expect(table.shown()).toEqual([2]);
});

test("a dropped connection brings a recap only if something happened during it", () => {
  const table = openTable(undefined);
  const reconnect = (entries) => {
    table.change({ entries: [turn(2)], online: false });
    table.change({ entries });
  };
  table.change({ entries: [turn(2)] });
  reconnect([turn(2)]);
  expect(table.shown()).toBeUndefined();
  reconnect([turn(2), turn(4)]);
  expect(table.shown()).toEqual([2, 4]);
});
