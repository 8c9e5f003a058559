import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isPlayable, spell } from "../../rules/spelling.ts";
import { MOST_BYTES, readList } from "./read-list.ts";

const PLANTS = [
  { word: "seed", meaning: "what a plant grows from" },
  { word: "root", meaning: "the part under the ground" },
  { word: "petal", meaning: "a coloured part of a flower" },
  { word: "bloom", meaning: "to open; to flower" },
  { word: "pollen", meaning: "yellow dust, carried by bees" },
  { word: "nectar", meaning: "sweet liquid: food for bees" },
];
const WORDS = PLANTS.map(({ word }) => word);

const read = (text, answers?) => readList(text, answers).value;
const wordsOf = (text, answers?) => read(text, answers).entries.map(({ word }) => word);
const leftOutOf = (text) => read(text).leftOut.map((l) => `${l.line} ${l.text}: ${l.reason}`);
const lines = (write) =>
  PLANTS.map(({ word, meaning }, i) => write(word, meaning, i + 1)).join("\n");
const capital = (word) => word[0].toUpperCase() + word.slice(1);

test.each([
  ["capitals", lines((w) => w.toUpperCase())],
  ["old Mac line ends", WORDS.join("\r")],
  ["empty lines", WORDS.join("\n\n")],
  ["commas", WORDS.join(", ")],
  ["commas over three lines", "seed, root, petal,\nbloom, pollen,\nnectar"],
  ["semicolons", WORDS.join(";")],
  ["slashes", WORDS.join(" / ")],
  ["spaces", WORDS.join(" ")],
  ["spaces under a title", `Spring plant words\n${WORDS.join(" ")}`],
  ["a grid", "seed\troot\tpetal\nbloom\tpollen\tnectar"],
  ["a sentence", "seed, root, petal, bloom, pollen and nectar."],
  ["a label", `Week 12: ${WORDS.join(", ")}`],
  ["a label on each line", "Group 1: seed, root\nGroup 2: petal, bloom\nLong ones: pollen, nectar"],
  ["bullets", lines((w) => `• ${w}`)],
  ["Word's bullets", lines((w) => `\uf0b7\t${w}`)],
  ["Word's numbers", lines((w, _, n) => `${n}.\t${w}`)],
  ["tick boxes", lines((w) => `- [ ] ${w}`)],
  ["numbers", lines((w, _, n) => `${n}) ${w}`)],
  ["Spanish numbers", lines((w, _, n) => `${n}.- ${w}`)],
  ["numbers after a hash", lines((w, _, n) => `#${n} ${w}`)],
  ["numbers on one line", lines((w, _, n) => `${n}. ${w}`).replaceAll("\n", " ")],
  ["letters", lines((w, _, n) => `${"abcdef"[n - 1]}. ${w}`)],
  ["quotes", lines((w) => `“${w}”,`)],
  ["JSON", JSON.stringify(WORDS)],
  ["articles", lines((w) => `the ${w}`)],
  ["parts of speech", lines((w) => `${w} (n.)`)],
  ["bare parts of speech", lines((w) => `${w} n.`)],
  ["parts of speech in a run", WORDS.map((w) => `${w} (n.)`).join(", ")],
  ["invisible characters", lines((w) => `\u00a0${w}\u200b`)],
  ["empty cells", lines((w) => `,${w},,`)],
  ["a numbered column", `No.,Word\n${lines((w, _, n) => `${n},${w}`)}`],
  ["emoji", lines((w) => `${w} 🌱`)],
  ["two numbered columns", "1. seed\t2. root\n3. petal\t4. bloom\n5. pollen\t6. nectar"],
  ["a heading over a group", "seed\nroot\npetal\n\nBonus\nbloom\npollen\nnectar"],
  ["a heading with a colon", `Plants:\n${WORDS.join("\n")}`],
  ["a heading among numbers", "1. seed\n2. root\n3. petal\nBonus\n4. bloom\n5. pollen\n6. nectar"],
])("words with %s", (_, text) => {
  expect(read(text).entries).toEqual(WORDS.map((word) => ({ word })));
  expect(read(text).doubts).toEqual([]);
});

test.each([
  ["a hyphen", lines((w, m) => `${w} - ${m}`)],
  ["a bare hyphen", lines((w, m) => `${w}-${m}`)],
  ["a dash", lines((w, m) => `${w}—${m}`)],
  ["a colon", lines((w, m) => `${capital(w)}: ${m}`)],
  ["a French colon", lines((w, m) => `${w}\u00a0: ${m}`)],
  ["an equals sign", lines((w, m) => `${w}=${m}`)],
  ["brackets", lines((w, m) => `${w} (${m})`)],
  ["numbers and bold", lines((w, m, n) => `${n}. **${w}** (noun) – ${m}`)],
  ...["(adj.)", "v.", "(noun)", "[n]", "n.f.", "s. m.", "(verbo)", "(nom masculin)", "adj. -"].map(
    (mark) => [mark, lines((w, m) => `${w} ${mark} ${m}`)],
  ),
  ["a line each, in pairs", lines((w, m) => `${w}\n${m}\n`)],
  ["a line each, with no gaps", lines((w, m) => `${w}\n${m}`)],
  ["a line each, double-spaced", lines((w, m) => `${w}\n\n${m}\n`)],
  ["a line each, numbered", `# Plants\n${lines((w, m, n) => `${n}. ${w} (n.)\n  - ${m}\n`)}`],
  ["quoted lines", lines((w, m) => `"${w} - ${m}"`)],
  ["a header of its own", `Word - Meaning\n${lines((w, m) => `${w} - ${m}`)}`],
  ["typed commas", lines((w, m) => `${w}, ${m}`)],
  ["typed commas and quotes", lines((w, m) => `${w}, "${m}"`)],
  ["quoted cells", lines((w, m) => `"${w}","${m}"`)],
  ["aligned columns", lines((w, m) => `${w.padEnd(12)}${m}`)],
  ["the meaning first", lines((w, m) => `${m}\t${w}`)],
  ["a part of speech between", lines((w, m, n) => `${n}\tnoun\t${w}\t${m}`)],
  ["Markdown", `| Word | Meaning |\n|---|---|\n${lines((w, m) => `| ${w} | ${m} |`)}`],
  ["Excel's note", `sep=;\nWord;Meaning\n${lines((w, m) => `${w};"${m}"`)}`],
  [
    "a title over a header",
    `Plants\n\n#,Term,Definition\n${lines((w, m, n) => `${n},${w},"${m}"`)}`,
  ],
  ["a Spanish header", `DEFINICIÓN\tPALABRA\n${lines((w, m) => `${m}\t${w}`)}`],
  ["a French header", `Mot|Exemple|Sens\n${lines((w, m) => `${w}|a ${w} here|${m}`)}`],
  ["a chat's fence", `\`\`\`tsv\n${lines((w, m) => `${w}\t${m}`)}\n\`\`\``],
  ["the sides of cards", `front\tback\n${lines((w, m) => `${w}\t${m}`)}`],
  ["half a header", `Plant\tMeaning\n${lines((w, m) => `${w}\t${m}`)}`],
  ["an unknown header", `Plant\tWhat it is\n${lines((w, m) => `${w}\t${m}`)}`],
  [
    "a header twice",
    `Word\tClue\n${lines((w, m, n) => `${n === 4 ? "Word\tClue\n" : ""}${w}\t${m}`)}`,
  ],
  ["line breaks in cells", lines((w, m) => `${w},"${m.replace(" ", "\n")}"`)],
])("meanings with %s", (_, text) => {
  expect(read(text).entries).toEqual(PLANTS);
});

test("accents are kept as written, however they were encoded", () => {
  expect(wordsOf("árbol\nNIN\u0303O\ncœur\nl’été\nla forêt")).toEqual([
    "árbol",
    "niño",
    "cœur",
    "forêt",
  ]);
});

test("a stray quote swallows no row", () => {
  expect(wordsOf(lines((w, m, n) => `${w}\t${n === 2 ? '"' : ""}${m}`))).toEqual(WORDS);
});

test("a word that could head a column is still a word further down", () => {
  expect(wordsOf("seed\nword\nterm\nclue")).toEqual(["seed", "word", "term", "clue"]);
  expect(wordsOf("word, root, stem, clue")).toEqual(["word", "root", "stem", "clue"]);
});

test("each thing left out has its line and its reason", () => {
  expect(leftOutOf("seed\nsun\nblossom\nice cream\nx-ray\n\ufffdrbol\n\nSÉED\nдом")).toEqual([
    "2 sun: too-short",
    "3 blossom: too-long",
    "4 ice cream: phrase",
    "5 x-ray: not-letters",
    "6 \ufffdrbol: garbled",
    "8 SÉED: repeat",
    "9 дом: not-letters",
  ]);
});

test("a table tells of its unread columns, and of rows with no word", () => {
  expect(
    leftOutOf('Word,Meaning,Bonus\nseed,"a\nstart",leaf\n,an orphan,\nroot,a base,bark'),
  ).toEqual([
    "1 Word, Meaning, Bonus: heading",
    "4 an orphan: no-word",
    "1 Bonus, leaf, bark: column",
  ]);
});

test("a duplicate may bring the meaning that the first lacked", () => {
  expect(read("seed\nseed - a start\nseed - a pip").entries).toEqual([
    { word: "seed", meaning: "a start" },
  ]);
});

describe("a first line that could be a title or a word is asked about", () => {
  test.each([
    [`Plants\n\n${lines(capital)}`, true],
    [`Plants\n${lines((w, _, n) => `${n}. ${w}`)}`, true],
    [`Plants\n${lines((w, m) => `${w} - ${m}`)}`, true],
    [`Plants\n${lines((w, m) => `${w}\t${m}`)}`, true],
    [`Plants\n${WORDS.join(", ")}`, true],
    [`PLANTS\n${WORDS.join("\n")}`, true],
    [`Words\n${WORDS.join("\n")}`, true],
    [`Plants\n${WORDS.join("\n")}`, false],
    [`plants\n\n${WORDS.join("\n")}`, false],
  ])("%j", (text, answer) => {
    const [first] = text.split("\n");
    expect(read(text).doubts).toEqual([{ question: "firstIsTitle", text: first, answer }]);
    expect(wordsOf(text, { firstIsTitle: true })).toEqual(WORDS);
    expect(wordsOf(text, { firstIsTitle: false })).toEqual([first.toLowerCase(), ...WORDS]);
  });
});

test.each([
  `Plants\nWord\n${WORDS.join("\n")}`,
  `Plants\n\nWords\n${lines(capital)}`,
  `Plants - week 12\n${WORDS.join("\n")}`,
  `Name: ____\nDate: 12 May\n${lines((w, _, n) => `${n}. ${w}`)}`,
])("nothing above the words of %j is taken for one", (text) => {
  expect(wordsOf(text)).toEqual(WORDS);
});

test("a few words may have meanings and the rest none", () => {
  const { entries } = read(lines((w, m, n) => (n === 2 ? `${w}\t${m}` : w)));
  expect(entries.filter(({ meaning }) => meaning)).toEqual([PLANTS[1]]);
});

test("two columns of single words are asked about", () => {
  const text = "perro,hound\ngato,kitty\nvaca,cattle";
  expect(read(text).doubts).toEqual([
    { question: "secondIsMeaning", text: "perro, hound", answer: true },
  ]);
  expect(read(text).entries[0]).toEqual({ word: "perro", meaning: "hound" });
  expect(wordsOf(text, { secondIsMeaning: false })).toHaveLength(6);
});

test("a part of speech settles that a run of words is a meaning", () => {
  expect(read("glad adj. happy, merry\nbrave (adj.) bold, daring")).toMatchObject({
    entries: [
      { word: "glad", meaning: "happy, merry" },
      { word: "brave", meaning: "bold, daring" },
    ],
    doubts: [],
  });
});

test("among meanings on the line below, one of a single word is no answer", () => {
  const { entries, doubts } = read(`${lines((w, m) => `${w}\n${m}\n`)}\nwander\nroam`);
  expect(entries).toEqual([...PLANTS, { word: "wander", meaning: "roam" }]);
  expect(doubts).toEqual([]);
});

test("two words after a gap do not turn a list into pairs", () => {
  expect(wordsOf("seed\nroot\npetal\nbloom\n\npollen\nnectar")).toEqual(WORDS);
});

test("the words of a list's first line are not its header unless both name a column", () => {
  expect(wordsOf("back, hand, foot, knee")).toEqual(["back", "hand", "foot", "knee"]);
});

test("a line of a megabyte is read", () => {
  expect(wordsOf(`seed ${"n. (v. ".repeat(140_000)}`)).toEqual(["seed"]);
});

test("pairs of single words are asked about", () => {
  const text = "wander\nroam\n\nbrave\nbold\n\nglad\nhappy";
  expect(read(text).doubts).toEqual([
    { question: "secondIsMeaning", text: "wander / roam", answer: true },
  ]);
  expect(wordsOf(text)).toEqual(["wander", "brave", "glad"]);
  expect(wordsOf(text, { secondIsMeaning: false })).toHaveLength(6);
});

describe("headings over groups", () => {
  const GROUPED = ["horse", "tiger", "green", "blue"];

  test.each([
    "Birds\nhorse\ntiger\n\nColors\ngreen\nblue",
    "Birds\n\nhorse\ntiger\n\nColors\n\ngreen\nblue",
    "BIRDS\nHorse\nTiger\n\nCOLORS\nGreen\nBlue",
    "Birds\nhorse, tiger\n\nColors\ngreen, blue",
  ])("stand out in %j", (text) => {
    expect(wordsOf(text)).toEqual(GROUPED);
  });

  test.each([
    "Birds\nHorse\nTiger\n\nColors\nGreen\nBlue",
    "birds\nhorse\ntiger\n\ncolors\ngreen\nblue",
    "Birds\nhorse\ntiger\nColors\ngreen\nblue",
  ])("are asked about in %j", (text) => {
    expect(read(text).doubts).toMatchObject([{ question: "groupsHaveHeadings", answer: true }]);
    expect(wordsOf(text)).toEqual(GROUPED);
    expect(wordsOf(text, { groupsHaveHeadings: false })).toHaveLength(6);
  });
});

test.each([";", "\t", " - "])("two languages split by %j are a header", (between) => {
  const text = "Español;Inglés\nperro;hound\ngato;kitty\nvaca;cattle".replaceAll(";", between);
  expect(read(text)).toMatchObject({ title: undefined, doubts: [] });
  expect(read(text).entries[0]).toEqual({ word: "perro", meaning: "hound" });
  expect(wordsOf(text)).toEqual(["perro", "gato", "vaca"]);
});

test("a word before a run of words is asked about", () => {
  const text = "Plants: seed, root\nBirds: wren, robin";
  expect(read(text).doubts).toMatchObject([{ question: "linesAreLabelled", answer: true }]);
  expect(wordsOf(text)).toEqual(["seed", "root", "wren", "robin"]);
  expect(wordsOf(text, { linesAreLabelled: false })).toEqual(["plants", "birds"]);
});

test.each(["%PDF-1.7", "PK\x03\x04", "{\\rtf1 seed}", "s\0e\0e\0d\0"])("%j is not text", (text) => {
  expect(readList(text).refusal).toEqual({ code: "not-text" });
});

test("the limit is in bytes", () => {
  expect(readList("a".repeat(MOST_BYTES)).ok).toBe(true);
  expect(readList("é".repeat(MOST_BYTES / 2 + 1)).refusal).toEqual({ code: "too-big" });
});

test("whatever the text, its words are playable and different, and no line goes unmentioned", () => {
  const bits = [...WORDS, "Word", "Meaning", "sun", "a b", "1.", ...'\n\n\n\t,;|:-#"() '];
  const texts = fc.array(fc.constantFrom(...bits), { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(texts, (parts) => {
      // Straight below a word it could be the meaning, and be left out with that word.
      const { entries, leftOut } = read(`${parts.join("")}\n\nzebra`);
      const spellings = entries.map(({ word }) => spell(word));
      expect(spellings.every(isPlayable)).toBe(true);
      expect(new Set(spellings).size).toBe(spellings.length);
      expect(JSON.stringify([entries, leftOut])).toContain("zebra");
    }),
    { seed: 5, numRuns: 300 },
  );
});
