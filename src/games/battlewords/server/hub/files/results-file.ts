import { isDeepStrictEqual } from "node:util";
import { BadFileError } from "../errors.ts";
import { type DatasetCipher, FORMAT, formatOf } from "./cipher.ts";
import { isJsonObject, type JsonObject } from "./json-file.ts";
import type { FinishedRecord, PlayerRecord } from "./player-record.ts";

/** Every field that this server writes at the top of a file. */
const OUR_FIELDS = [
  "uid",
  "word_list",
  "score",
  "time",
  "game_mode",
  "grid_size",
  "puzzle_options",
  "users",
  "rumpus",
  "rumpus_unranked",
];

interface FileRow {
  readonly json: unknown;
  /** Only if this server sealed it. */
  readonly record: PlayerRecord | undefined;
}

/**
 * A file that holds results: a challenge's settings, or a page of a daily's. Ranked rows are in
 * `users`, among the original game's. Makers and the removed, who have no score for that game to
 * show, are in `rumpus_unranked`.
 */
export class ResultsFile {
  readonly fields: JsonObject;
  readonly #key: string;
  readonly #cipher: DatasetCipher;
  readonly #users: readonly FileRow[];
  readonly #unranked: readonly FileRow[];

  constructor(path: string, json: unknown, key: string, cipher: DatasetCipher) {
    if (!isJsonObject(json)) throw new BadFileError(path, "is not an object");
    const rowsOf = (field: string): FileRow[] => {
      const rows = json[field] ?? [];
      if (!Array.isArray(rows)) throw new BadFileError(path, `has no list in "${field}"`);
      const isNewer = [json, ...rows].some((each) => formatOf(each) > FORMAT);
      if (isNewer) throw new BadFileError(path, "is from a newer Rumpus");
      return rows.map((row) => ({
        json: row,
        record: cipher.decrypt<PlayerRecord>(key, row?.rumpus),
      }));
    };
    this.fields = json;
    this.#key = key;
    this.#cipher = cipher;
    this.#users = rowsOf("users");
    this.#unranked = rowsOf("rumpus_unranked");
  }

  get records(): PlayerRecord[] {
    return [...this.#users, ...this.#unranked].flatMap(({ record }) => record ?? []);
  }

  /** Some of it was written in an older format, which anyone can read. */
  get isOutdated(): boolean {
    const ours = [...this.#users, ...this.#unranked].filter(({ record }) => record);
    return [this.fields, ...ours.map(({ json }) => json)].some((json) => formatOf(json) < FORMAT);
  }

  /** Someone else has added a row or a field. */
  get hasAdditions(): boolean {
    const hasRows = [...this.#users, ...this.#unranked].some(({ record }) => !record);
    return hasRows || Object.keys(this.fields).some((field) => !OUR_FIELDS.includes(field));
  }

  /** The file without our rows and our sealed terms. */
  withoutOurs(): JsonObject {
    const { rumpus: _terms, rumpus_unranked: _unranked, ...fields } = this.fields;
    return {
      ...fields,
      users: this.#users.filter(({ record }) => !record).map(({ json }) => json),
    };
  }

  /** The file with its own parts brought up to date and others added, or nothing if it is the same. */
  revise(
    latest: ReadonlyMap<string, PlayerRecord>,
    added: readonly PlayerRecord[],
  ): JsonObject | undefined {
    const isCurrent = (record: PlayerRecord): boolean =>
      isDeepStrictEqual(record, latest.get(record.player));
    if (added.length === 0 && !this.isOutdated && this.records.every(isCurrent)) return undefined;
    const users: unknown[] = [];
    const unranked: unknown[] = [];
    const location = (record: PlayerRecord, before?: unknown): void => {
      const rumpus = this.#cipher.encrypt(this.#key, record);
      if (record.status !== "finished") unranked.push({ rumpus });
      else users.push({ ...(before as JsonObject), ...toOriginalResult(record), rumpus });
    };
    const carry = (rows: readonly FileRow[], into: unknown[]): void => {
      for (const { json, record } of rows) {
        if (!record || (isCurrent(record) && formatOf(json) === FORMAT)) into.push(json);
        else location(latest.get(record.player) ?? record, json);
      }
    };
    carry(this.#users, users);
    carry(this.#unranked, unranked);
    for (const record of added) location(record);
    return { ...this.fields, users, rumpus_unranked: unranked };
  }
}

/**
 * A result as the original game would write it, but for the name: a commit is never forgotten, and a
 * private dataset can be made public. This server reads only the sealed copy.
 */
export function toOriginalResult({ score, millis, finished_at }: FinishedRecord): JsonObject {
  const timestamp = new Date(finished_at).toISOString();
  return { username: "Anonymous", score, time: Math.round(millis / 1000), timestamp };
}
