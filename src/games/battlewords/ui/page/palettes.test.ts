import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const css = readFileSync(new URL("./palettes.module.css", import.meta.url), "utf8");

const INKS = ["ink", "soft-ink", "foam", "sonar", "lamp", "flare"];
const SURFACES = ["paper", "raised", "night", "abyss", "sea", "glass"];
const WATERS = ["far-swell", "middle-swell", "near-swell"];
const PAIRS = [
  ...INKS.flatMap((ink) => [...SURFACES, ...WATERS].map((surface) => [ink, surface])),
  ["on-accent", "sonar"],
  ["on-hit", "hit"],
  ["on-hull", "hull"],
  ["mark", "tile"],
  ["sonar", "scope"],
  ["sonar", "scope-rim"],
];

/** WCAG 2's relative luminance. */
function luminance(hex) {
  const [red, green, blue] = hex.match(/../g).map((pair) => {
    const part = Number.parseInt(pair, 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe.each([
  ["night", 4.5],
  ["day", 4.5],
  ["contrast", 7],
])("the %s theme", (theme, least) => {
  const [block] = css.match(new RegExp(`\\.${theme} \\{[^}]+`));
  const lightOf = (name) => luminance(block.match(new RegExp(`--${name}: #(\\w{6})`))[1]) + 0.05;

  test(`every ink stands out ${least} to 1 from what it is drawn on`, () => {
    const faint = PAIRS.filter((pair) => {
      const lights = pair.map(lightOf);
      return Math.max(...lights) / Math.min(...lights) < least;
    });
    expect(faint).toEqual([]);
  });
});
