import { parseContestKey } from "../../tables.ts";
import { BadFileError } from "../errors.ts";
import type { DatasetCipher } from "./cipher.ts";
import { isInGames } from "./contest-index.ts";
import { isJsonObject, type JsonObject } from "./json-file.ts";
import type { FinishedRecord, PlayerRecord } from "./player-record.ts";
import { toOriginalResult } from "./results-file.ts";
import { type ContestDefinition, toOriginalMode } from "./settings-file.ts";

export const HIGH_SCORES = "highscores/highscores.json";

const MOST_SCORES = 100;
const SUBJECT = "high score";

/** A contest with all its results. */
export interface ContestResults {
  readonly key: string;
  /** The path of its settings. */
  readonly path: string;
  readonly definition: ContestDefinition;
  readonly records: ReadonlyMap<string, PlayerRecord>;
}

interface HighScore extends Pick<FinishedRecord, "player" | "score" | "millis" | "finished_at"> {
  readonly contest: string;
}

interface ScoreRow {
  readonly json: unknown;
  readonly ours: HighScore;
}

/** By key, the contests whose rows are to be replaced. One that has expired has `undefined`. */
type RevisedContests = ReadonlyMap<string, ContestResults | undefined>;

/** Updates the high scores. Rows that others wrote are all kept, followed by our best hundred. */
export function reviseHighScores(
  json: unknown,
  revised: RevisedContests,
  cipher: DatasetCipher,
): unknown {
  if (json === undefined) return reviseRows([], revised, cipher);
  if (Array.isArray(json)) return reviseRows(json, revised, cipher);
  const lists = Object.entries(isJsonObject(json) ? json : {}).filter(([, rows]) =>
    Array.isArray(rows),
  );
  const [list, another] = lists as [string, unknown[]][];
  if (!list || another) throw new BadFileError(HIGH_SCORES, "is not a list of scores");
  return { ...(json as JsonObject), [list[0]]: reviseRows(list[1], revised, cipher) };
}

function reviseRows(
  rows: readonly unknown[],
  revised: RevisedContests,
  cipher: DatasetCipher,
): unknown[] {
  const theirs: unknown[] = [];
  const ourRows: ScoreRow[] = [];
  for (const json of rows) {
    const ours = cipher.decrypt<HighScore>(SUBJECT, isJsonObject(json) && json.rumpus);
    if (ours) ourRows.push({ json, ours });
    else theirs.push(json);
  }
  const best = [
    ...ourRows.filter(({ ours }) => !revised.has(ours.contest)),
    ...[...revised.values()].flatMap((contest) =>
      contest ? bestOf(contest, ourRows, cipher) : [],
    ),
  ].sort((a, b) => byRank(a.ours, b.ours));
  return [...theirs, ...best.slice(0, MOST_SCORES).map(({ json }) => json)];
}

function bestOf(
  { key, path, definition, records }: ContestResults,
  before: readonly ScoreRow[],
  cipher: DatasetCipher,
): ScoreRow[] {
  // A class's results are private, so they never appear in the high scores.
  if (definition.kind === "class") return [];
  const contest = parseContestKey(key);
  const finishes = [...records.values()]
    .filter((record) => record.status === "finished")
    .sort(byRank);
  return finishes.slice(0, MOST_SCORES).map((finish) => {
    const { player, score, millis, finished_at } = finish;
    const ours = { contest: key, player, score, millis, finished_at };
    const old = before.find((row) => row.ours.contest === key && row.ours.player === player);
    const { game_id: _id, ...kept } = (old?.json ?? {}) as JsonObject;
    const json = {
      ...kept,
      ...toOriginalResult(finish),
      ...(contest.kind === "daily"
        ? { daily: contest.date }
        : isInGames(path) && { game_id: contest.id }),
      wordlist: definition.options.variant.list,
      game_mode: toOriginalMode(definition.options.variant.mode),
      rumpus: cipher.encrypt(SUBJECT, ours),
    };
    return { json, ours };
  });
}

function byRank(a: Omit<HighScore, "contest">, b: Omit<HighScore, "contest">): number {
  const byResult = b.score - a.score || a.millis - b.millis || a.finished_at - b.finished_at;
  return byResult || a.player.localeCompare(b.player);
}
