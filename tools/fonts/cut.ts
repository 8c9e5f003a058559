// Writes src/web/fonts/ from Fontsource's files: npm run build:fonts
// Each font gets one small file for our three languages. Its other alphabets go in `optional/`, and
// a page downloads one only when a name needs it.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";

const FOLDER = "src/web/fonts";

interface Font {
  readonly family: string;
  /** The lightest and heaviest that the styles use. A single weight halves the file. */
  readonly weights: readonly [number, number];
  /** The width of our sentences in this font, as a percentage of that in Arial. */
  readonly widths: { readonly regular?: number; readonly bold: number };
}

const FONTS: readonly Font[] = [
  { family: "Fredoka", weights: [400, 700], widths: { regular: 100, bold: 93.6 } },
  { family: "Grandstander", weights: [800, 800], widths: { bold: 103.6 } },
  { family: "Oxanium", weights: [400, 800], widths: { regular: 102.7, bold: 99.4 } },
];

/** ASCII, the letters of Latin-1, Œ, and the punctuation and signs of our three languages. */
const OUR_CHARACTERS = [
  "U+20-7E,U+A0-A1,U+AA-AB,U+B0,U+B7,U+BA-BB,U+BF-FF,U+152-153,U+2013-2014,U+2018-2019",
  "U+201C-201D,U+2022,U+2026,U+202F,U+20AC,U+2212",
].join(",");

/** Every device has one of each list, and all in a list are about as wide. */
const INSTALLED = {
  regular: ["Arial", "Roboto", "Liberation Sans"],
  bold: ["Arial Bold", "Arial-BoldMT", "Roboto Bold", "Liberation Sans Bold"],
};

/** The entries of a font's name table that hold its licence and the licence's address. */
const LICENCE_NAMES = [13, 14];

await rm(FOLDER, { recursive: true, force: true });
await mkdir(`${FOLDER}/optional`, { recursive: true });
for (const font of FONTS) await cut(font);

async function cut(font: Font): Promise<void> {
  const name = font.family.toLowerCase();
  const read = (file: string): Promise<Buffer> =>
    readFile(fileURLToPath(import.meta.resolve(`@fontsource-variable/${name}/${file}`)));
  const ranges: Record<string, string> = JSON.parse(`${await read("unicode.json")}`);
  const [min, max] = font.weights;
  const faces = [];
  // Where two faces have a character, a browser takes the later one, so ours comes last.
  const { latin: _, ...others } = ranges;
  for (const [alphabet, range] of Object.entries({ ...others, latin: OUR_CHARACTERS })) {
    const isOurs = alphabet === "latin";
    const file = isOurs ? `${name}.woff2` : `optional/${name}-${alphabet}.woff2`;
    const whole = await read(`files/${name}-${alphabet}-wght-normal.woff2`);
    const part = await subsetFont(whole, charactersIn(range), {
      targetFormat: "woff2",
      variationAxes: { wght: min === max ? min : { min, max, default: min } },
      preserveNameIds: LICENCE_NAMES,
      ...(isOurs && { keepFeatures: ["kern", "tnum"] }),
    });
    await writeFile(`${FOLDER}/${file}`, part);
    faces.push(face(font.family, `${min} ${max}`, `url("./${file}")`, "font-display: swap", range));
  }
  const heading = "/* Written by tools/fonts/cut.ts. */\n";
  await writeFile(`${FOLDER}/${name}.css`, [heading, ...faces, ...fallbacks(font)].join("\n"));
  await writeFile(`${FOLDER}/${name}-licence.txt`, await read("LICENSE"));
}

/** An installed font, scaled so that lines break in the same places before and after the swap. */
function fallbacks({ family, widths: { regular, bold } }: Font): string[] {
  const fallback = (weights: string, names: readonly string[], width: number): string => {
    const sources = names.map((name) => `local("${name}")`).join(", ");
    return face(`${family} Fallback`, weights, sources, `size-adjust: ${width}%`, OUR_CHARACTERS);
  };
  const heavy = fallback("501 900", INSTALLED.bold, bold);
  return regular ? [fallback("100 500", INSTALLED.regular, regular), heavy] : [heavy];
}

function face(
  family: string,
  weights: string,
  source: string,
  rule: string,
  range: string,
): string {
  return `@font-face {
  font-family: "${family}";
  font-weight: ${weights};
  src: ${source};
  ${rule};
  unicode-range: ${range};
}
`;
}

/** Every character of a CSS `unicode-range`. */
function charactersIn(range: string): string {
  return range
    .split(",")
    .flatMap((span) => {
      const [first = 0, last = first] =
        span.match(/[\dA-F]+/g)?.map((hex) => Number(`0x${hex}`)) ?? [];
      return Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i));
    })
    .join("");
}
