import { expect, test } from "vitest";
import { progressAt, progressOf, stopAfter } from "./progress.ts";
import { STOPS } from "./stops.ts";

const [first, second, third] = STOPS;
const win = ({ id }) => ({ stop: id, stars: ["win"] });
const loss = ({ id }) => ({ stop: id, stars: [] });
const open = (...tries) =>
  progressOf(tries).stops.flatMap((each) => (each.isOpen ? each.stop : []));

test("two stops are open at first, and a win at either opens a third", () => {
  expect(open()).toEqual([first, second]);
  expect(open(win(first))).toEqual([first, second, third]);
  expect(open(win(second))).toEqual([first, second, third]);
});

test("one stop that is never won does not block the way", () => {
  const progress = progressOf(STOPS.slice(1, -1).map(win));
  expect(progress.stops.every(({ isOpen }) => isOpen)).toBe(true);
  expect(stopAfter(progress, third)).toBe(STOPS.at(-1));
  expect(stopAfter(progress, STOPS.at(-1))).toBe(first);
});

test("a player who never wins finishes the tour, with three games at each stop", () => {
  expect(open(loss(first), loss(first))).toEqual([first, second]);
  const progress = progressOf(STOPS.flatMap((stop) => Array(3).fill(loss(stop))));
  expect(progress).toMatchObject({ next: undefined, stars: 0, mostStars: 72 });
  expect(stopAfter(progress, first)).toBeUndefined();
});

test("stars from different tries add up, and none counts twice", () => {
  const feat = { stop: first.id, stars: [first.feats[2].kind] };
  const progress = progressOf([feat, win(first), win(first)]);
  expect(progressAt(progress, first).stars.map(({ isEarned }) => isEarned)).toEqual([
    true,
    false,
    true,
  ]);
  expect(progress.stars).toBe(2);
});

test("stops and stars of another release are ignored", () => {
  const tries = [win({ id: "zoo" }), { stop: first.id, stars: ["juggle"] }];
  expect(progressOf(tries)).toEqual(progressOf([loss(first)]));
});

test("a stop that was played stays open, whatever is put before it", () => {
  expect(open(loss(STOPS[9]))).toEqual([first, second, STOPS[9]]);
});
