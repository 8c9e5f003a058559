import Papa from "papaparse";
import { headerOf, namesColumns } from "./headers.ts";
import type { Answers, Cutting, Doubt, LeftOut, Piece } from "./reading.ts";
import { bareText, bareWord, isMarked, isOneWord } from "./trimming.ts";
import { isComment, SAMPLE, saysSomething, splitGloss } from "./typed.ts";

/** The earlier wins a tie, since meanings are full of commas. Two spaces stand for a tab. */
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

/** Cuts up a list whose words are in one column. Gives nothing for any other list. */
export function cutTable(lines: readonly string[], answers: Answers): Cutting | undefined {
  const delimiter = delimiterOf(lines);
  if (!delimiter) return undefined;
  const rows = rowsOf(lines, delimiter);
  const sample = rows.slice(0, SAMPLE);
  const layout = layoutByHeader(sample) ?? layoutByContent(sample, answers);
  if (!layout) return undefined;

  const doubts = layout.doubt ? [layout.doubt] : [];
  if (layout.doubt?.answer === false) {
    const pieces = rows.flatMap((row) => filled(row).map((text) => wordAt(row, text)));
    return { pieces, doubts };
  }
  const width = layout.header?.cells.length ?? usualWidth(sample);
  const mended = rows.map((row) =>
    layout.meaning === width - 1 ? joinFrom(row, layout.meaning, delimiter) : row,
  );
  const pieces = [...mended.map((row) => pieceOf(row, layout)), ...unreadColumns(mended, layout)];
  return { pieces, doubts };
}

/** Papa Parse's own guess goes by the first ten lines, where a title or a comment misleads it. */
function delimiterOf(lines: readonly string[]): string | undefined {
  const sample = lines.filter((text) => saysSomething(text) && !isComment(text)).slice(0, SAMPLE);
  const unglossed = sample.filter((text) => !opensWithGloss(text.trim()));
  if (unglossed.length * 2 <= sample.length) return undefined;
  const bare = unglossed.map((text) => text.replace(/"[^"]*"/g, "x").replace(/^ +| +$/g, ""));
  const counts = DELIMITERS.map((each) => bare.filter((text) => text.includes(each)).length);
  const most = Math.max(...counts);
  return most > sample.length - unglossed.length ? DELIMITERS[counts.indexOf(most)] : undefined;
}

/** A long head is more likely the start of a meaning, in a table that has its meanings first. */
function opensWithGloss(text: string): boolean {
  const head = splitGloss(text)?.head;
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
  const names = header.cells.map(headerOf);
  const body = rows.filter(({ line }) => line > header.line);
  const unnamed = columnsOf(body).filter((column) => !names[column]);
  // Both sides of a card may be single words, and then the first is the one to learn.
  const front = sides && unnamed.find((column) => share(body, column, isOneWord) > 0.5);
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

/** "Word" and "clue" are also words to play, so a run of words that has them is not a header. */
function isHeader(row: Row, below: readonly Row[]): boolean {
  const names = filled(row).map(headerOf);
  const known = new Set(names.filter(Boolean));
  if (known.size < 2) return false;
  return names.length <= known.size + 1 || below.some(({ cells }) => cells.some(isPhrase));
}

function layoutByContent(rows: readonly Row[], answers: Answers): Layout | undefined {
  const wide = rows.filter((row) => filled(row).length > 1 && !isComment(textOf(row)));
  const columns = columnsOf(wide);
  const word = wordColumn(wide, columns);
  if (word === undefined || share(wide, word, isOneWord) <= 0.5) return undefined;
  const others = columns.filter((column) => column !== word);
  const meaning = meaningColumn(wide, others);
  const wordy = others.filter((column) => share(wide, column, isOneWord) > 0.5);
  // A line or two of words, one of which happens to be "ice cream", is not a table.
  if (meaning !== undefined)
    return wide.length > 2 || !wordy.length ? { word, meaning } : undefined;

  const [second, ...more] = wordy;
  const [example] = wide;
  if (second === undefined || more.length > 0 || !example || wide.length < 3) return undefined;
  // A worksheet runs its numbered words down two columns.
  if (share(wide, second, isMarked) > 0.5) return undefined;
  const answer = answers.secondIsMeaning ?? rows.slice(1).every((row) => filled(row).length > 1);
  const doubt = { question: "secondIsMeaning", text: textOf(example), answer } as const;
  return { word: Math.min(word, second), meaning: Math.max(word, second), doubt };
}

/** The column with the most different single words, which "noun, noun, verb" is not. */
function wordColumn(rows: readonly Row[], columns: readonly number[]): number | undefined {
  const counts = columns.map(
    (column) => new Set(rows.map(({ cells }) => cells[column] ?? "").filter(isOneWord)).size,
  );
  const most = Math.max(0, ...counts);
  return most > 0 ? columns[counts.indexOf(most)] : undefined;
}

/** The first column that is mostly phrases, and not the same one all the way down. */
function meaningColumn(rows: readonly Row[], columns: readonly number[]): number | undefined {
  const phrased = columns.filter((column) => share(rows, column, isPhrase) >= 0.5);
  const varies = (column: number): boolean =>
    new Set(rows.map(({ cells }) => cells[column])).size * 2 > rows.length;
  return phrased.find(varies) ?? phrased[0];
}

function isPhrase(cell: string): boolean {
  return /\p{L}/u.test(cell) && bareWord(cell).includes(" ");
}

function pieceOf(row: Row, { word, meaning, header }: Layout): Piece {
  const { line, cells } = row;
  const text = cells[word] ?? "";
  const explained = meaning === undefined ? "" : bareText(cells[meaning] ?? "");
  const repeatsHeader = text === header?.cells[word] && textOf(row) === textOf(header);
  if (line <= (header?.line ?? 0) || repeatsHeader || isComment(filled(row)[0] ?? "")) {
    return { line, text: textOf(row), reason: "heading" };
  }
  if (!saysSomething(text)) return { line, text: textOf(row), reason: "no-word" };
  return { ...wordAt(row, text), meaning: explained || undefined };
}

function wordAt({ line }: Row, text: string): Piece {
  return { line, text, marked: isMarked(text) };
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

/** A typed meaning has no quotes to keep its commas from making more cells. */
function joinFrom(row: Row, column: number, delimiter: string): Row {
  if (row.cells.length <= column + 1) return row;
  const joined = row.cells.slice(column).filter(Boolean).join(`${delimiter} `);
  return { ...row, cells: [...row.cells.slice(0, column), joined] };
}

/** The width of the narrowest row, leaving aside titles and words that have no meaning. */
function usualWidth(rows: readonly Row[]): number {
  return Math.min(...rows.filter((row) => filled(row).length > 1).map(({ cells }) => cells.length));
}

function share(rows: readonly Row[], column: number, test: (cell: string) => boolean): number {
  return rows.filter(({ cells }) => test(cells[column] ?? "")).length / rows.length;
}

function columnsOf(rows: readonly Row[]): number[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return [...Array(Math.min(width, MOST_COLUMNS)).keys()];
}

function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell === "#" || saysSomething(cell));
}

function textOf(row: Row): string {
  return filled(row).join(", ");
}
