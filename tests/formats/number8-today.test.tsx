// The samples are frozen. A new format gets a new sample; these must still open.
import { act, render } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { todaysDeal } from "#games/number8/today/deal.ts";
import { dealResults } from "#games/number8/ui/today/results.ts";
import { Today } from "#games/number8/ui/today/Today.tsx";
import { button, hand } from "#tests/support/number8/screens.tsx";
import { LocalRoomStore } from "#web/saved/local-room-store.ts";
import games from "./games/number8-today-1.json";
import sample from "./number8-today-1.json";

test("format 1: today's deal resumes in mid-turn, with its par and the earlier scores", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2027-01-04T18:00") });
  onTestFinished(() => vi.useRealTimers());
  for (const [key, text] of Object.entries(sample)) localStorage.setItem(key, text);
  await new LocalRoomStore(todaysDeal).commit({ room: games[0].room });
  await act(async () => render(<Today />));
  await button("Par Out in 9");
  expect(hand()).toHaveLength(11);
  expect(dealResults.find("2027-01-02").own).toEqual({ finish: "went-out", turns: 6, points: 0 });
  expect(dealResults.find("2027-01-03").own).toEqual({ finish: "stuck", turns: 7, points: 85 });
});
