import { act, renderHook } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { accept, refuse } from "#engine/result.ts";
import { usePolled } from "./usePolled.ts";

beforeEach(() => void vi.useFakeTimers());

async function passSeconds(seconds) {
  for (let each = 0; each < seconds; each++) await act(() => vi.advanceTimersByTimeAsync(1000));
}

async function polling(answer) {
  const read = vi.fn(async () => answer);
  await act(async () => renderHook(() => usePolled(read, 1000)));
  await passSeconds(3);
  return read;
}

test("a hidden page does not ask again", async () => {
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  expect(await polling(accept({}))).toHaveBeenCalledOnce();
});

test("with no network, a failed request is sent again only when the network returns", async () => {
  vi.spyOn(navigator, "onLine", "get").mockReturnValue(false);
  const read = await polling(refuse("no-server"));
  expect(read).toHaveBeenCalledOnce();
  await act(async () => dispatchEvent(new Event("online")));
  expect(read).toHaveBeenCalledTimes(2);
});

test("a server on this machine is still asked with no network", async () => {
  vi.spyOn(navigator, "onLine", "get").mockReturnValue(false);
  expect(await polling(accept({}))).toHaveBeenCalledTimes(4);
});
