import { act, renderHook } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { usePresence } from "./presence.ts";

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
