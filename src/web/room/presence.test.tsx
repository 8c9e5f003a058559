import { act, renderHook } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { HOST_GRACE } from "#engine/room/seating/seats.ts";
import { useHosting, usePresence } from "./presence.ts";

test("a dropped player is away after a moment, gone after a minute, and can come back", () => {
  vi.useFakeTimers();
  const ben = { kind: "person", name: "Ben" };
  const { result, rerender } = renderHook(usePresence, { initialProps: { ...ben, awayFor: 0 } });
  const after = (wait) => {
    act(() => vi.advanceTimersByTime(wait));
    return result.current;
  };
  expect([after(1000), after(58_999), after(1)]).toEqual(["here", "away", "gone"]);
  rerender(ben);
  expect(result.current).toBe("here");
  rerender({ ...ben, awayFor: 0 });
  expect(result.current).toBe("here");
  rerender({ ...ben, awayFor: 90_000 });
  expect(result.current).toBe("gone");
});

test("a guest may act as host once the host has been away for long enough", () => {
  vi.useFakeTimers();
  const places = [
    { kind: "person", name: "Ann", awayFor: HOST_GRACE - 1000 },
    { kind: "person", name: "Ben" },
  ];
  const { result } = renderHook(() => [0, 1].map((seat) => useHosting(places, seat)));
  expect(result.current).toEqual([{ hosting: true }, { hosting: false, hostName: "Ann" }]);
  act(() => vi.advanceTimersByTime(1000));
  expect(result.current[1].hosting).toBe(true);
});
