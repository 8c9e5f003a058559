import Papa from "papaparse";
import { columnKindOf, namesColumns } from "./column-names.ts";
import type { Answers, Doubt, Item, LeftOut, SplitList } from "./parsed-list.ts";
import { bareText, bareWord, hasMarker, isOneWord } from "./trimming.ts";
import { hasContent, isComment, SAMPLE_LINES, splitDefinition } from "./typed.ts";

/** On a tie the earlier is used, since meanings are full of commas. Two spaces stand for a tab. */
const DELIMITERS = ["\t", ";", "|", ",", "  "];
const MOST_COLUMNS = 50;
const SHOWN_OF_A_COLUMN = 3;

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

interface Layout {
  readonly word: number;
  readonly meaning?: number;
  readonly header?: Row;
  readonly doubt?: Doubt;
}

/** Splits a table that has its words in one column. Undefined for any other list. */
export function splitTable(lines: readonly string[], answers: Answers): SplitList | undefined {
  const delimiter = delimiterOf(lines);
  if (!delimiter) return undefined;
  const rows = rowsOf(lines, delimiter);
  const sample = rows.slice(0, SAMPLE_LINES);
  const layout = layoutByHeader(sample) ?? layoutByContent(sample, answers);
  if (!layout) return undefined;

  const doubts = layout.doubt ? [layout.doubt] : [];
  if (layout.doubt?.answer === false) {
    const items = rows.flatMap((row) => filled(row).map((text) => wordAt(row, text)));
    return { items, doubts };
  }
  const width = layout.header?.cells.length ?? usualWidth(sample);
  const rejoined = rows.map((row) =>
    layout.meaning === width - 1 ? joinFrom(row, layout.meaning, delimiter) : row,
  );
  const items = [...rejoined.map((row) => itemOf(row, layout)), ...unreadColumns(rejoined, layout)];
  return { items, doubts };
}

/** Papa Parse's own guess goes by the first ten lines, where a title or a comment misleads it. */
function delimiterOf(lines: readonly string[]): string | undefined {
  const sample = lines
    .filter((text) => hasContent(text) && !isComment(text))
    .slice(0, SAMPLE_LINES);
  const otherLines = sample.filter((text) => !opensWithDefinition(text.trim()));
  if (otherLines.length * 2 <= sample.length) return undefined;
  const bare = otherLines.map((text) => text.replace(/"[^"]*"/g, "x").replace(/^ +| +$/g, ""));
  const counts = DELIMITERS.map((each) => bare.filter((text) => text.includes(each)).length);
  const most = Math.max(...counts);
  return most > sample.length - otherLines.length ? DELIMITERS[counts.indexOf(most)] : undefined;
}

/** A long first part is more likely the start of a meaning, in a table with its meanings first. */
function opensWithDefinition(text: string): boolean {
  const head = splitDefinition(text)?.head;
  return head !== undefined && bareWord(head).split(" ").length <= 3;
}

function rowsOf(lines: readonly string[], delimiter: string): Row[] {
  const text = (delimiter === "  " ? lines.map((line) => line.trim()) : lines).join("\n");
  const config = { delimiter, newline: "\n" } as const;
  const quoted = Papa.parse<string[]>(text, config);
  // A stray quote would swallow the rows after it, so then quotes are taken as plain text.
  const { data } = quoted.errors.length
    ? Papa.parse<string[]>(text, { ...config, fastMode: true })
    : quoted;
  let next = 1;
  return data
    .map((cells): Row => {
      const line = next;
      next += cells.join("").split("\n").length;
      return { line, cells: cells.map((cell) => cell.trim()) };
    })
    .filter((row) => filled(row).length > 0);
}

function layoutByHeader(rows: readonly Row[]): Layout | undefined {
  const top = rows.find((row) => filled(row).length > 1);
  const sides = top && namesColumns(filled(top)) ? top : undefined;
  const header = sides ?? rows.find((row, index) => isHeader(row, rows.slice(index + 1)));
  if (!header) return undefined;
  const names = header.cells.map(columnKindOf);
  const body = rows.filter(({ line }) => line > header.line);
  const unnamed = columnsOf(body).filter((column) => !names[column]);
  // Both sides of a card may be single words, and then the first is the one to learn.
  const front = sides && unnamed.find((column) => fractionOf(body, column, isOneWord) > 0.5);
  const word = names.includes("word")
    ? names.indexOf("word")
    : (front ?? wordColumn(body, unnamed));
  if (word === undefined) return undefined;
  const others = unnamed.filter((column) => column !== word);
  const meaning = names.includes("meaning")
    ? names.indexOf("meaning")
    : (meaningColumn(body, others) ?? wordColumn(body, others));
  return { word, meaning, header };
}

/** "Word" and "clue" are also playable words, so a row that has them is not always a header. */
function isHeader(row: Row, below: readonly Row[]): boolean {
  const names = filled(row).map(columnKindOf);
  const known = new Set(names.filter(Boolean));
  if (known.size < 2) return false;
  return names.length <= known.size + 1 || below.some(({ cells }) => cells.some(isPhrase));
}

function layoutByContent(rows: readonly Row[], answers: Answers): Layout | undefined {
  const wide = rows.filter((row) => filled(row).length > 1 && !isComment(textOf(row)));
  const columns = columnsOf(wide);
  const word = wordColumn(wide, columns);
  if (word === undefined || fractionOf(wide, word, isOneWord) <= 0.5) return undefined;
  const others = columns.filter((column) => column !== word);
  const meaning = meaningColumn(wide, others);
  const wordColumns = others.filter((column) => fractionOf(wide, column, isOneWord) > 0.5);
  // A line or two of words, one of which happens to be "ice cream", is not a table.
  if (meaning !== undefined)
    return wide.length > 2 || !wordColumns.length ? { word, meaning } : undefined;

  const [second, ...more] = wordColumns;
  const [example] = wide;
  if (second === undefined || more.length > 0 || !example || wide.length < 3) return undefined;
  // A worksheet runs its numbered words down two columns.
  if (fractionOf(wide, second, hasMarker) > 0.5) return undefined;
  const answer = answers.secondIsMeaning ?? rows.slice(1).every((row) => filled(row).length > 1);
  const doubt = { question: "secondIsMeaning", text: textOf(example), answer } as const;
  return { word: Math.min(word, second), meaning: Math.max(word, second), doubt };
}

/** The column with the most distinct single words. That rules out one like "noun, noun, verb". */
function wordColumn(rows: readonly Row[], columns: readonly number[]): number | undefined {
  const counts = columns.map(
    (column) => new Set(rows.map(({ cells }) => cells[column] ?? "").filter(isOneWord)).size,
  );
  const most = Math.max(0, ...counts);
  return most > 0 ? columns[counts.indexOf(most)] : undefined;
}

/** The first column that is mostly phrases, and not the same one all the way down. */
function meaningColumn(rows: readonly Row[], columns: readonly number[]): number | undefined {
  const phrased = columns.filter((column) => fractionOf(rows, column, isPhrase) >= 0.5);
  const varies = (column: number): boolean =>
    new Set(rows.map(({ cells }) => cells[column])).size * 2 > rows.length;
  return phrased.find(varies) ?? phrased[0];
}

function isPhrase(cell: string): boolean {
  return /\p{L}/u.test(cell) && bareWord(cell).includes(" ");
}

function itemOf(row: Row, { word, meaning, header }: Layout): Item {
  const { line, cells } = row;
  const text = cells[word] ?? "";
  const explained = meaning === undefined ? "" : bareText(cells[meaning] ?? "");
  const repeatsHeader = text === header?.cells[word] && textOf(row) === textOf(header);
  if (line <= (header?.line ?? 0) || repeatsHeader || isComment(filled(row)[0] ?? "")) {
    return { line, text: textOf(row), reason: "heading" };
  }
  if (!hasContent(text)) return { line, text: textOf(row), reason: "no-word" };
  return { ...wordAt(row, text), meaning: explained || undefined };
}

function wordAt({ line }: Row, text: string): Item {
  return { line, text, hasListMarker: hasMarker(text) };
}

/** Each column that is neither the words, their meanings nor their numbers. */
function unreadColumns(rows: readonly Row[], { word, meaning }: Layout): LeftOut[] {
  return columnsOf(rows).flatMap((column) => {
    if (column === word || column === meaning) return [];
    const used = rows.filter((row) => /\p{L}/u.test(row.cells[column] ?? "") && row.cells[word]);
    const shown = used.slice(0, SHOWN_OF_A_COLUMN).map(({ cells }) => cells[column]);
    const text = shown.join(", ") + (used.length > shown.length ? "…" : "");
    return used[0] ? [{ line: used[0].line, text, reason: "column" }] : [];
  });
}

/** Joins the cells from `column` on, because the commas in an unquoted meaning split it up. */
function joinFrom(row: Row, column: number, delimiter: string): Row {
  if (row.cells.length <= column + 1) return row;
  const joined = row.cells.slice(column).filter(Boolean).join(`${delimiter} `);
  return { ...row, cells: [...row.cells.slice(0, column), joined] };
}

/** The width of the narrowest row, leaving aside titles and words that have no meaning. */
function usualWidth(rows: readonly Row[]): number {
  return Math.min(...rows.filter((row) => filled(row).length > 1).map(({ cells }) => cells.length));
}

function fractionOf(rows: readonly Row[], column: number, test: (cell: string) => boolean): number {
  return rows.filter(({ cells }) => test(cells[column] ?? "")).length / rows.length;
}

function columnsOf(rows: readonly Row[]): number[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return [...Array(Math.min(width, MOST_COLUMNS)).keys()];
}

function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell === "#" || hasContent(cell));
}

function textOf(row: Row): string {
  return filled(row).join(", ");
}
