import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { makeAnnouncer } from "./announcer.ts";

const clip = (url, seconds = 2) => ({ url, seconds });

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

test("clips never overlap, and of those that wait only the newest are said", () => {
  announcer.announce([clip("hams"), clip("burp")]);
  announcer.announce([clip("salad"), clip("burp")]);
  announcer.announce([clip("win")]);
  vi.runAllTimers();
  expect(heard).toEqual(["hams", "/hams", "burp", "/burp", "win", "/win"]);
  expect(announcer.speaking.get()).toBeUndefined();
});

test("a short clip stays long enough to read", () => {
  announcer.announce([clip("doh", 0.3)]);
  vi.advanceTimersByTime(1000);
  expect(announcer.speaking.get().url).toBe("doh");
});

test("stopping cuts the clip short and forgets the rest", () => {
  announcer.announce([clip("hams"), clip("burp")]);
  announcer.announce([clip("win")]);
  announcer.stop();
  expect(vi.getTimerCount()).toBe(0);
  expect(heard).toEqual(["hams", "/hams"]);
  expect(announcer.speaking.get()).toBeUndefined();
});
