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
  /** Present only if the row was encrypted with this server's secret. */
  readonly record: PlayerRecord | undefined;
}

/**
 * A file that holds results: a challenge's settings, or a page of a daily's results. Ranked rows
 * are in `users`, with those of the original game. Makers, removed players and those who were too
 * lucky have no score for that game to show, so they are in `rumpus_unranked`.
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

  /** Whether any of our data is still in an older, unencrypted format. */
  get isOutdated(): boolean {
    const ours = [...this.#users, ...this.#unranked].filter(({ record }) => record);
    return [this.fields, ...ours.map(({ json }) => json)].some((json) => formatOf(json) < FORMAT);
  }

  /** Whether someone else has added a row or a field. */
  get hasAdditions(): boolean {
    const hasRows = [...this.#users, ...this.#unranked].some(({ record }) => !record);
    return hasRows || Object.keys(this.fields).some((field) => !OUR_FIELDS.includes(field));
  }

  /** The file without our rows and our encrypted definition. */
  withoutOurs(): JsonObject {
    const { rumpus: _definition, rumpus_unranked: _unranked, ...fields } = this.fields;
    return {
      ...fields,
      users: this.#users.filter(({ record }) => !record).map(({ json }) => json),
    };
  }

  /** The file with its records updated and new ones added, or `undefined` if it is unchanged. */
  revise(
    latest: ReadonlyMap<string, PlayerRecord>,
    added: readonly PlayerRecord[],
  ): JsonObject | undefined {
    const isCurrent = (record: PlayerRecord): boolean =>
      isDeepStrictEqual(record, latest.get(record.player));
    if (added.length === 0 && !this.isOutdated && this.records.every(isCurrent)) return undefined;
    const users: unknown[] = [];
    const unranked: unknown[] = [];
    const addRow = (record: PlayerRecord, before?: unknown): void => {
      const rumpus = this.#cipher.encrypt(this.#key, record);
      if (record.status !== "finished") unranked.push({ rumpus });
      else users.push({ ...(before as JsonObject), ...toOriginalResult(record), rumpus });
    };
    const copyRows = (rows: readonly FileRow[], into: unknown[]): void => {
      for (const { json, record } of rows) {
        if (!record || (isCurrent(record) && formatOf(json) === FORMAT)) into.push(json);
        else addRow(latest.get(record.player) ?? record, json);
      }
    };
    copyRows(this.#users, users);
    copyRows(this.#unranked, unranked);
    for (const record of added) addRow(record);
    return { ...this.fields, users, rumpus_unranked: unranked };
  }
}

/**
 * A result in the original game's format. The name is left out, because commits are permanent and a
 * private dataset can be made public. Rumpus itself reads only the encrypted copy.
 */
export function toOriginalResult({ score, millis, finished_at }: FinishedRecord): JsonObject {
  const timestamp = new Date(finished_at).toISOString();
  return { username: "Anonymous", score, time: Math.round(millis / 1000), timestamp };
}
