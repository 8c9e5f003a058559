import { expect, test } from "vitest";
import { freshSeed, hashText, Random } from "./random.ts";

const seed = hashText("a seed");

test("the stream is ChaCha20's: test vectors 1 and 2 of RFC 8439, appendix A.1", () => {
  const random = new Random({ seed: "00".repeat(32) });
  const words = Array.from({ length: 18 }, () => random.below(2 ** 32));
  expect(words.slice(0, 2)).toEqual([0xade0b876, 0x903df1a0]);
  expect(words.slice(16)).toEqual([0xbee7079f, 0x7a385155]);
});

test("the hash is SHA-256", () => {
  expect(hashText("abc")).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
});

test("a stream reopened at its cursor carries on where it stopped", () => {
  const unbroken = new Random({ seed });
  let { cursor } = unbroken;
  for (let draws = 0; draws < 50; draws++) {
    const reopened = new Random(JSON.parse(JSON.stringify(cursor)));
    expect(reopened.below(1000)).toBe(unbroken.below(1000));
    cursor = reopened.cursor;
  }
});

test("low numbers are not favoured, even where a plain remainder would double them", () => {
  const random = new Random({ seed });
  const draws = Array.from({ length: 9000 }, () => random.below(3 * 2 ** 30));
  expect(draws.filter((draw) => draw < 2 ** 30).length / draws.length).toBeCloseTo(1 / 3, 1);
});

test("a shuffle gives every order equally often, and leaves its input alone", () => {
  const random = new Random({ seed });
  const cards = Object.freeze(["a", "b", "c"]);
  const orders = Object.groupBy(Array(6000).keys(), () => random.shuffle(cards).join(""));
  const counts = Object.values(orders).map(({ length }) => length);
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(counts).toHaveLength(6);
  expect(chiSquared).toBeLessThan(15.09); // The 99th percentile, with five degrees of freedom.
});

test("there is no choosing among nothing", () => {
  expect(() => new Random({ seed }).pick([])).toThrow(RangeError);
});

test("fresh seeds have 256 bits and differ", () => {
  expect(freshSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(freshSeed()).not.toBe(freshSeed());
});
