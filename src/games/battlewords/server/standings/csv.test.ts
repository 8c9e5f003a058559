import Papa from "papaparse";
import { expect, test } from "vitest";
import { testContestStore } from "#tests/support/battlewords/store.ts";
import { makeCsv } from "./csv.ts";
import { addStanding } from "./updates.ts";

const contest = { kind: "challenge", id: "AbCd1234" };
const finishedAt = Date.UTC(2026, 2, 29, 9, 5, 7);

async function csvOf(names, options) {
  const store = await testContestStore();
  await store.transaction().execute(async (transaction) => {
    for (const [index, name] of names.entries()) {
      const millis = 61_500 + index;
      await addStanding(transaction, {
        contest,
        player: `${index}`,
        name,
        score: 40,
        millis,
        finishedAt,
      });
    }
  });
  return makeCsv(store, contest, options);
}

const cellsOf = (csv, delimiter = ",") => Papa.parse(csv, { delimiter, skipEmptyLines: true }).data;

test("names keep their accents, commas and quotes, behind the mark that says UTF-8", async () => {
  expect((await csvOf(['Zoë "Z", 4B', "Jean-Luc", ""])).split("\r\n")).toEqual([
    "\ufeffRank,Name,Score,Seconds,Finished (UTC)",
    '1,"Zoë ""Z"", 4B",40,61.5,2026-03-29 09:05:07',
    "2,Jean-Luc,40,61.501,2026-03-29 09:05:07",
    "3,Anonymous,40,61.502,2026-03-29 09:05:07",
    "",
  ]);
});

test("with a decimal comma, cells are separated by semicolons", async () => {
  const csv = await csvOf(["Díaz, Zoë", "A; B", "Cy"], { decimalMark: ",", most: 2 });
  expect(csv.split("\r\n")).toEqual([
    "\ufeffRank;Name;Score;Seconds;Finished (UTC)",
    "1;Díaz, Zoë;40;61,5;2026-03-29 09:05:07",
    '2;"A; B";40;61,501;2026-03-29 09:05:07',
    ";Rows left out: 1. The host can export them all.;;;",
    "",
  ]);
});

test.each([
  [".", ","],
  [",", ";"],
])(
  "with the decimal mark %j, no name is a formula, however cells are split",
  async (decimalMark, delimiter) => {
    const leads = [
      "",
      " ",
      "\t",
      "\r",
      "\n",
      "\u3000",
      "\u200b",
      '"',
      "a;",
      "a; ",
      'a;"',
      "a,",
      "a\n",
    ];
    const names = leads.flatMap((lead) =>
      [..."=+-@＝＋－＠"].map((sign) => `${lead}${sign}SUM(A1)`),
    );
    const csv = await csvOf(names, { decimalMark });
    expect(cellsOf(csv, delimiter)).toHaveLength(names.length + 1);
    expect(cellsOf(csv, delimiter)[1][1]).toBe("'=SUM(A1)");
    const cells = [...cellsOf(csv), ...cellsOf(csv, ";")].flat();
    expect(cells.filter((cell) => /^[\t\r]|^[\s\u200b"]*[=+\-@＝＋－＠]/.test(cell))).toEqual([]);
  },
);

test("past its limit, a download has the best rows and says how many it left out", async () => {
  const lines = cellsOf(await csvOf(Array(1005).fill("Sam"), { most: 1002 })).slice(1);
  expect(lines.pop()[1]).toBe("Rows left out: 3. The host can export them all.");
  expect(lines.map(([rank]) => Number(rank))).toEqual(
    Array.from({ length: 1002 }, (_, n) => n + 1),
  );
});

test("a download of exactly its limit has no such line", async () => {
  expect(cellsOf(await csvOf(["Ana", "Bo"], { most: 2 }))).toHaveLength(3);
});
