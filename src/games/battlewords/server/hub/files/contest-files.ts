import { basename, dirname } from "node:path/posix";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { DatasetRevision } from "../client.ts";
import type { FileChanges } from "../dataset.ts";
import { BadFileError } from "../errors.ts";
import { type DatasetCipher, FORMAT, formatOf } from "./cipher.ts";
import {
  type ContestLocation,
  freePages,
  isInGames,
  isOriginal,
  isOursInGames,
  pathsOf,
} from "./contest-index.ts";
import type { JsonObject } from "./json-file.ts";
import { mergeByPlayer, type PlayerRecord } from "./player-record.ts";
import { ResultsFile } from "./results-file.ts";
import { type ContestDefinition, toOriginalSettings } from "./settings-file.ts";

/** A daily's results are split into pages of this size, so that a result rewrites only one. */
export const PAGE_SIZE = 200;

/** Reads one contest's files at one revision, and works out how to update or erase them. */
export class ContestFiles {
  readonly #key: string;
  readonly #location: ContestLocation;
  readonly #cipher: DatasetCipher;
  readonly #files: ReadonlyMap<string, ResultsFile>;
  /** The raw JSON of the settings file, if it exists. */
  readonly settings: JsonObject | undefined;
  /** Present only if it was encrypted with this server's secret. */
  readonly definition: ContestDefinition | undefined;
  readonly records: ReadonlyMap<string, PlayerRecord>;
  /** Pages that could not be parsed. They are left alone, and their results go on other pages. */
  readonly badPages: readonly BadFileError[];

  static async read(
    revision: DatasetRevision,
    key: string,
    location: ContestLocation,
    cipher: DatasetCipher,
  ): Promise<ContestFiles> {
    const files = new Map<string, ResultsFile | BadFileError>();
    for (const path of pathsOf(location)) {
      try {
        const json = await revision.read(path);
        if (json !== undefined) files.set(path, new ResultsFile(path, json, key, cipher));
      } catch (error) {
        if (!(error instanceof BadFileError) || path === location.settings) throw error;
        files.set(path, error);
      }
      // Decrypting a page takes a few milliseconds, so this yields to the games in progress.
      await nextTurn();
    }
    return new ContestFiles(key, location, cipher, files);
  }

  private constructor(
    key: string,
    location: ContestLocation,
    cipher: DatasetCipher,
    files: ReadonlyMap<string, ResultsFile | BadFileError>,
  ) {
    this.#key = key;
    this.#location = location;
    this.#cipher = cipher;
    this.#files = new Map(
      [...files].flatMap(([path, file]) => (file instanceof BadFileError ? [] : [[path, file]])),
    );
    this.settings = this.#files.get(location.settings)?.fields;
    this.definition = cipher.decrypt<ContestDefinition>(`terms of ${key}`, this.settings?.rumpus);
    this.records = mergeByPlayer([...this.#files.values()].flatMap((file) => file.records));
    this.badPages = [...files.values()].filter((file) => file instanceof BadFileError);
  }

  /** Whether the files hold readable data that should now be encrypted. */
  get isOutdated(): boolean {
    const outdated = [...this.#files].filter(([path, file]) =>
      path === this.#location.oldSettings ? file.fields.rumpus !== undefined : file.isOutdated,
    );
    return outdated.length > 0;
  }

  /** Whether it can move out of `games/`: we put it there, and nobody else has added to it. */
  get canMove(): boolean {
    const { settings } = this.#location;
    return isOursInGames(settings) && this.#files.get(settings)?.hasAdditions === false;
  }

  /** The changes that remove our data from the files, and keep everything that others wrote. */
  erase(paths: readonly string[] = pathsOf(this.#location)): FileChanges {
    const changes = new Map<string, JsonObject | undefined>();
    for (const [path, file] of this.#files) {
      if (!paths.includes(path)) continue;
      if (!isOriginal(path) && !file.hasAdditions) changes.set(path, undefined);
      else if (file.fields.rumpus) changes.set(path, file.withoutOurs());
    }
    return changes;
  }

  /** The changes that make the files hold these records, which must include the current ones. */
  revise(definition: ContestDefinition, records: ReadonlyMap<string, PlayerRecord>): FileChanges {
    const { settings: path, oldSettings } = this.#location;
    const changes = new Map(oldSettings ? this.erase([oldSettings]) : []);
    const files = new Map([...this.#files].filter(([at]) => at !== oldSettings));
    if (!this.definition || formatOf(this.settings) < FORMAT) {
      const rumpus = this.#cipher.encrypt(`terms of ${this.#key}`, definition);
      const sealed = { ...this.#readableFields(definition), rumpus };
      changes.set(path, sealed);
      files.set(path, this.#parse(path, sealed));
    }
    const held = mergeByPlayer([...files.values()].flatMap((file) => file.records));
    const waiting = [...records.values()].filter(({ player }) => !held.has(player));
    const fill = (at: string, file: ResultsFile, room: number): void => {
      const revised = file.revise(records, waiting.splice(0, room));
      if (revised) changes.set(at, revised);
    };
    const roomInSettings = definition.kind === "daily" ? 0 : waiting.length;
    for (const [at, file] of files) {
      fill(at, file, at === path ? roomInSettings : PAGE_SIZE - file.records.length);
    }
    for (const at of freePages(this.#location)) {
      if (waiting.length === 0) break;
      fill(at, this.#parse(at, {}), PAGE_SIZE);
    }
    return changes;
  }

  /**
   * The unencrypted fields of the settings file. They include the words only in `games/`, where the
   * original game needs them.
   */
  #readableFields(definition: ContestDefinition): JsonObject {
    const path = this.#location.settings;
    if (isInGames(path))
      return this.settings ?? toOriginalSettings(basename(dirname(path)), definition);
    const { word_list: _words, ...fields } = this.settings ?? {};
    return fields;
  }

  #parse(path: string, json: JsonObject): ResultsFile {
    return new ResultsFile(path, json, this.#key, this.#cipher);
  }
}
