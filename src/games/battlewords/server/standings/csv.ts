import Papa from "papaparse";
import { tidyName } from "#engine/name.ts";
import type { League } from "../../contests/contest.ts";
import { makeKey } from "../keys.ts";
import type { Books } from "../tables.ts";
import { type ServerText, TEXT } from "../text.ts";
import { countPlayers, readSpread } from "./counts.ts";
import { type Ranked, readBatches } from "./pages.ts";

/** Anyone with the link can ask for a download, so its cost has a limit. The host's has none. */
const LONGEST_DOWNLOAD = 10_000;

/** Without it, Excel reads UTF-8 in the computer's old code page, and garbles accents. */
const BYTE_ORDER_MARK = "\ufeff";

const SIGN = String.raw`[\s"\p{Default_Ignorable_Code_Point}]*[=+\-@＝＋－＠﹦﹢﹣﹫−]`;
const FORMULA = new RegExp(`^${SIGN}`, "u");

/** Spreadsheets set to Spanish or French start a new cell at a semicolon, not at a comma. */
const FORMULA_WITHIN = new RegExp(`;(?=${SIGN})`, "gu");

interface CsvOptions {
  readonly text?: ServerText;
  readonly most?: number;
}

/** The best rows of a league. If some are left out, a last line says how many. */
export async function makeCsv(
  books: Books,
  league: League,
  { text = TEXT.en, most = LONGEST_DOWNLOAD }: CsvOptions = {},
): Promise<string> {
  const pieces = await Array.fromAsync(streamCsv(books, league, { text, most }));
  const left = countPlayers(await readSpread(books, makeKey(league))) - most;
  if (left > 0) pieces.push(makeLines([["", text.leftOut(left), "", "", ""]]));
  return pieces.join("");
}

export async function* streamCsv(
  books: Books,
  league: League,
  { text = TEXT.en, most }: CsvOptions = {},
): AsyncGenerator<string> {
  const isWeek = league.kind === "week";
  const { rank, name, score, seconds, games, finished } = text.columns;
  const heading = [rank, name, score, seconds, isWeek ? games : finished];
  const cellsOf = (row: Ranked): unknown[] => [
    row.rank,
    // Tidying takes out tabs and line breaks, which can also begin a formula or a cell.
    tidyName(row.name).replace(FORMULA_WITHIN, "$&'") || text.anonymous,
    row.score,
    row.millis / 1000,
    isWeek ? row.games : new Date(row.finished_at).toISOString().slice(0, 19).replace("T", " "),
  ];
  yield BYTE_ORDER_MARK + makeLines([heading]);
  for await (const rows of readBatches(books, makeKey(league), most)) {
    yield makeLines(rows.map(cellsOf));
  }
}

function makeLines(rows: unknown[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}
