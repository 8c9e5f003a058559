import fc from "fast-check";

const NASTY_TEXTS = [
  ...["", " ", "\0", "a\0b", "\ud800", "a\udfffb", "\u202e", "😀".repeat(12), "x".repeat(3000)],
  ...["__proto__", "constructor", "toString", "hard:__proto__", "' OR 1=1 --", "%", "../..", "\\"],
  ...["0000-01-01", "9999-12-31", "2026-02-30", "-1", "1e999", "NaN", "null", "[]", "{}"],
];
const NASTY_NUMBERS = [
  -1,
  0,
  0.5,
  7,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 32,
  2 ** 53 - 1,
  2 ** 63,
  1e308,
];
/** What `JSON.stringify` would not write. */
const NASTY_JSON = ["1e999", "-1e999", "-0", "9".repeat(400), '{"__proto__":{"polluted":true}}'];

const text = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...NASTY_TEXTS) },
  fc.string({ unit: "binary" }),
);
const number = fc.oneof(fc.constantFrom(...NASTY_NUMBERS), fc.maxSafeInteger());
const anything = fc.oneof(
  fc.json({ maxDepth: 3 }),
  fc.constantFrom(...NASTY_JSON, `${"[".repeat(3000)}${"]".repeat(3000)}`),
);

/** The path to every value in a sample, itself included. */
function pathsIn(value) {
  if (typeof value !== "object") return [[]];
  const inner = Object.entries(value).flatMap(([key, each]) =>
    pathsIn(each).map((path) => [key, ...path]),
  );
  return [[], ...inner];
}

/** Each gives the JSON to put in a value's place. Most keep its type, to get past the schema. */
const spoilers = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ text, number, where: fc.constantFrom("instead", "instead", "after") }),
  },
  fc.record({ json: anything }),
);

function spoil(value, { json, text, number, where }) {
  if (json) return json;
  if (typeof value === "number") return `${number}`;
  if (typeof value === "string") return JSON.stringify(where === "after" ? value + text : text);
  if (Array.isArray(value)) return JSON.stringify(where === "after" ? [...value, ...value] : []);
  if (typeof value === "object")
    return JSON.stringify({ ...value, [text]: Object.values(value)[0] });
  return "null";
}

function write(value, [key, ...rest], spoiler) {
  if (key === undefined) return spoil(value, spoiler);
  const mark = "the spoiled value";
  const marked = Array.isArray(value) ? value.with(key, mark) : { ...value, [key]: mark };
  return JSON.stringify(marked).replace(`"${mark}"`, () => write(value[key], rest, spoiler));
}

/**
 * Turns a valid message into an invalid one, usually by corrupting one value and sometimes by
 * replacing it all with junk.
 */
export const hostility = fc.oneof(
  {
    weight: 12,
    arbitrary: fc.tuple(fc.noBias(fc.nat()), spoilers).map(([pick, spoiler]) => (sample) => {
      const paths = pathsIn(sample);
      return write(sample, paths[pick % paths.length], spoiler);
    }),
  },
  fc.string({ unit: "binary" }).map((junk) => () => junk),
  fc.nat(60).map((length) => (sample) => JSON.stringify(sample).slice(0, length)),
);

/** The same for a part of an address. */
export const hostileSegment = fc.oneof(
  text.map((each) => encodeURIComponent(each.toWellFormed())),
  fc.constantFrom("%", "%ED%A0%80", "%c0%af", "%2e%2e%2f", "%00.js", "%2500", "x".repeat(4200)),
);
