import { writeFile } from "node:fs/promises";
import { Command, InvalidArgumentError } from "commander";
import { day } from "#engine/dates.ts";
import { tidyName } from "#engine/name.ts";
import type { Database } from "#server/database/storage.ts";
import { codeOrMessage } from "#server/start-error.ts";
import { type Contest, contest, type League } from "../contests/contest.ts";
import { parseGameId } from "../contests/game-id.ts";
import { findChallenge } from "./contests.ts";
import { removeEntry, removePlayer } from "./entries.ts";
import { countPlayers, readSpread } from "./standings/counts.ts";
import { streamCsv } from "./standings/csv.ts";
import { findRow, rowsNamed } from "./standings/leaderboard.ts";
import { type RankedStanding, readBatches, type Standing } from "./standings/paging.ts";
import { dailiesOfWeek } from "./standings/updates.ts";
import { type ContestStore, contestStoreIn, leagueKey, parseContestKey } from "./tables.ts";

type OpenStore = () => Promise<ContestStore>;

const USUAL_TOP = 50;

export function makeCommands(openDatabase: () => Promise<Database>): Command[] {
  const open: OpenStore = async () => contestStoreIn(await openDatabase());
  return [listCommand(open), findCommand(open), removeCommand(open), exportCommand(open)];
}

function listCommand(open: OpenStore): Command {
  return leagueCommand("list")
    .description("show a leaderboard's rows")
    .option("--top <number>", "how many rows", parseCount, USUAL_TOP)
    .action(async (contest: Contest, { top }: { top: number }, command: Command) => {
      const store = await open();
      const key = leagueKey(await chosenLeague(store, contest, command));
      const players = countPlayers(await readSpread(store, key));
      if (players === 0) return print(command, "That leaderboard has no rows.");
      print(command, RANKED_HEADING);
      for await (const rows of readBatches(store, key, top)) {
        print(command, rows.map(makeRankedLine).join("\n"));
      }
      if (players > top) print(command, `The top ${top} of ${players}. For more, use --top.`);
    });
}

function findCommand(open: OpenStore): Command {
  return new Command("find")
    .description("show the rows, on any leaderboard, whose name holds some text")
    .argument("<name...>", "a name or part of one; case and accents do not matter")
    .allowUnknownOption()
    .action(async (words: string[], _: object, command: Command) => {
      const name = tidyName(words.join(" "));
      if (name === "") command.error("Give a name, or part of one.");
      const rows = await Array.fromAsync(rowsNamed(await open(), name));
      if (rows.length === 0) return print(command, `No row's name holds "${name}".`);
      print(command, [FOUND_HEADING, ...rows.map(makeFoundLine).sort()].join("\n"));
    });
}

function removeCommand(open: OpenStore): Command {
  return new Command("remove")
    .description("take a row off its leaderboard, for good")
    .argument("<row>", "the row's ID, from list or find")
    .option("--all", "remove every row of that row's player")
    .action(async (id: string, { all }: { all?: boolean }, command: Command) => {
      const store = await open();
      const row = await findRow(store, id.trim().toLowerCase());
      if (!row) return command.error("No row has that ID. Copy one from list or find.");
      const removed = await store
        .transaction()
        .execute((transaction) =>
          all ? removePlayer(transaction, row.player) : removeRow(transaction, row),
        );
      const results = removed === 1 ? "1 result" : `${removed} results`;
      const where = all ? "every leaderboard" : leagueLabel(row);
      print(command, `Removed ${results} of ${printableName(row)} from ${where}.`);
    });
}

/**
 * Removes a row, and returns how many results went. A week's row is the sum of its days, so those
 * are removed instead.
 */
async function removeRow(store: ContestStore, { league, player }: Standing): Promise<number> {
  const [kind, date = ""] = league.split("/");
  let removed = 0;
  for (const contest of kind === "week" ? dailiesOfWeek(date) : [parseContestKey(league)]) {
    if (await removeEntry(store, contest, player)) removed++;
  }
  return removed;
}

interface ExportFlags {
  readonly output?: string;
  readonly decimalComma?: boolean;
}

function exportCommand(open: OpenStore): Command {
  return leagueCommand("export")
    .description("write all of a leaderboard's rows as CSV")
    .option("--output <file>", "write to a file, in place of the screen")
    .option("--decimal-comma", "write 61,5 and separate cells with semicolons")
    .action(async (contest: Contest, { output, decimalComma }: ExportFlags, command: Command) => {
      const store = await open();
      const league = await chosenLeague(store, contest, command);
      const csv = streamCsv(store, league, { decimalMark: decimalComma ? "," : "." });
      if (output === undefined) {
        for await (const lines of csv) command.configureOutput().writeOut?.(lines);
        return;
      }
      await writeFile(output, csv).catch((error) =>
        command.error(`Cannot write ${output} (${codeOrMessage(error)}).`),
      );
    });
}

function leagueCommand(name: string): Command {
  return (
    new Command(name)
      .argument("<leaderboard>", "a game ID, a date as 2026-03-29, or a link", parseContest)
      .option("--week", "the whole week that holds the date")
      // One of the original game's IDs can begin with a dash, and so look like an option.
      .allowUnknownOption()
  );
}

async function chosenLeague(
  store: ContestStore,
  contest: Contest,
  command: Command,
): Promise<League> {
  const { week } = command.opts<{ week?: boolean }>();
  if (contest.kind === "daily") return week ? { kind: "week", date: contest.date } : contest;
  if (week) command.error("A challenge has no week. Give --week a date, as 2026-03-29.");
  const stored = await findChallenge(store, contest.id);
  if (stored) return stored.contest;
  return command.error(`This server has no challenge ${contest.id}.`);
}

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

function print(command: Command, text: string): void {
  command.configureOutput().writeOut?.(`${text}\n`);
}

/** The name comes last, where its width cannot push a column out of line. */
const COLUMNS = `${"Row".padEnd(20)}  Score      Time  Name`;
const RANK_WIDTH = 7;
const LEAGUE_WIDTH = 18;

const RANKED_HEADING = `${"Rank".padStart(RANK_WIDTH)}  ${COLUMNS}`;
const FOUND_HEADING = `${"Leaderboard".padEnd(LEAGUE_WIDTH)}  ${COLUMNS}`;

function makeRankedLine(row: RankedStanding): string {
  return `${String(row.rank).padStart(RANK_WIDTH)}  ${columnsOf(row)}`;
}

function makeFoundLine(row: Standing): string {
  return `${leagueLabel(row).padEnd(LEAGUE_WIDTH)}  ${columnsOf(row)}`;
}

function leagueLabel({ league }: Standing): string {
  return league.replace("/", " ");
}

/** The name is tidied again, because the terminal could act on a control character in it. */
function printableName({ name }: Standing): string {
  return tidyName(name) || "(Anonymous)";
}

function columnsOf(row: Standing): string {
  const tenths = Math.floor(row.millis / 100);
  const time = `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
  return [row.id, String(row.score).padStart(5), time.padStart(8), printableName(row)].join("  ");
}

const DATE = /^\d{4}-\d\d?-\d\d?$/;

/** Parses a game ID, a date, or a pasted link to either. */
function parseContest(pasted: string): Contest {
  const name = nameIn(pasted.trim());
  if (DATE.test(name)) {
    if (day.safeParse(name).success) return { kind: "daily", date: name };
    throw new InvalidArgumentError("There is no such date. Write it as 2026-03-29.");
  }
  const challenge = contest.safeParse({ kind: "challenge", id: name });
  if (challenge.success) return challenge.data;
  throw new InvalidArgumentError("Give a game ID, a date as 2026-03-29, or a link that has one.");
}

function nameIn(text: string): string {
  const [, id, date] = /[?&]game_id=([\w-]+)|\/daily\/([\d-]+)/.exec(text) ?? [];
  return id ? parseGameId(id) : (date ?? text.replace(/[.,;:!?)]+$/, ""));
}
