import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { makeAnnouncer } from "./announcer.ts";

const line = (url, seconds = 2) => ({ url, seconds });

let heard, announcer;
beforeEach(() => {
  vi.useFakeTimers();
  heard = [];
  announcer = makeAnnouncer({
    play({ url }) {
      heard.push(url);
      return () => heard.push(`/${url}`);
    },
  });
});
afterEach(() => vi.useRealTimers());

test("lines never overlap, and of those that wait only the newest are said", () => {
  announcer.announce([line("hams"), line("burp")]);
  announcer.announce([line("salad"), line("burp")]);
  announcer.announce([line("win")]);
  vi.runAllTimers();
  expect(heard).toEqual(["hams", "/hams", "burp", "/burp", "win", "/win"]);
  expect(announcer.speaking.get()).toBeUndefined();
});

test("a short line stays long enough to read", () => {
  announcer.announce([line("doh", 0.3)]);
  vi.advanceTimersByTime(1000);
  expect(announcer.speaking.get().url).toBe("doh");
});

test("a hush cuts the line short and forgets the rest", () => {
  announcer.announce([line("hams"), line("burp")]);
  announcer.announce([line("win")]);
  announcer.hush();
  expect(vi.getTimerCount()).toBe(0);
  expect(heard).toEqual(["hams", "/hams"]);
  expect(announcer.speaking.get()).toBeUndefined();
});
