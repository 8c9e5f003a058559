import { act, renderHook } from "@testing-library/react";
import { StrictMode } from "react";
import { expect, test, vi } from "vitest";
import { accept, refuse } from "#engine/result.ts";
import { useRequest, useRequestOnMount } from "./useRequest.ts";

/** A hook whose requests stay pending until the test answers them. */
function open(options = {}, useHook = useRequest) {
  const sent = [];
  const onAccepted = vi.fn();
  const request = () => {
    sent.push(Promise.withResolvers());
    return sent.at(-1).promise;
  };
  const { result, unmount } = renderHook(() => useHook(request, { onAccepted, ...options }), {
    wrapper: StrictMode,
  });
  const send = () => act(() => void result.current.send());
  const answer = (index, value) => act(async () => sent[index].resolve(value));
  return { result, unmount, sent, onAccepted, send, answer };
}

test("a refusal is shown until the next try, and an accepted answer is handed on", async () => {
  const { result, onAccepted, send, answer } = open();
  send();
  await answer(0, refuse("no-server"));
  expect(result.current).toMatchObject({ pending: false, refusal: { code: "no-server" } });
  send();
  expect(result.current).toMatchObject({ pending: true, refusal: undefined });
  await answer(1, accept(7));
  expect(result.current).toMatchObject({ pending: false, answer: accept(7) });
  expect(onAccepted.mock.calls).toEqual([[7]]);
});

test("a double tap sends once, even before the screen has been drawn again", () => {
  const { result, sent } = open();
  act(() => {
    void result.current.send();
    void result.current.send();
  });
  expect(sent).toHaveLength(1);
});

test("of concurrent requests, only the last one's answer counts", async () => {
  const { result, send, answer } = open({ concurrent: true });
  send();
  send();
  send();
  await answer(0, refuse("stale"));
  expect(result.current.pending).toBe(true);
  await answer(2, accept(3));
  await answer(1, refuse("stale"));
  expect(result.current).toMatchObject({ pending: false, answer: accept(3) });
});

test("an answer that comes after the component has gone is not acted on", async () => {
  const { unmount, onAccepted, send, answer } = open();
  send();
  unmount();
  await answer(0, accept(7));
  expect(onAccepted).not.toHaveBeenCalled();
});

test("a request that throws can be tried again", async () => {
  const { result } = renderHook(() => useRequest(() => Promise.reject(new Error("broken"))));
  for (const _ of ["first", "second"]) {
    await act(() => expect(result.current.send()).rejects.toThrow("broken"));
    expect(result.current.pending).toBe(false);
  }
});

test("a request on mount is sent once, though strict mode mounts twice", async () => {
  const { result, sent, onAccepted, answer } = open({}, useRequestOnMount);
  expect([sent.length, result.current.pending]).toEqual([1, true]);
  await answer(0, accept(7));
  expect([onAccepted.mock.calls, result.current.pending]).toEqual([[[7]], false]);
});
