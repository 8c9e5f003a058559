import { basename, dirname } from "node:path/posix";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Changes, Revision } from "../dataset.ts";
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

/** A result rewrites one page of a daily, however many have played it. */
export const PAGE_SIZE = 200;

/** One contest's files at one revision, and how they change to hold more. */
export class ContestFiles {
  readonly #key: string;
  readonly #location: ContestLocation;
  readonly #cipher: DatasetCipher;
  readonly #files: ReadonlyMap<string, ResultsFile>;
  /** The settings as they are written, if the file is there. */
  readonly settings: JsonObject | undefined;
  /** Only if this server sealed them. */
  readonly definition: ContestDefinition | undefined;
  readonly records: ReadonlyMap<string, PlayerRecord>;
  /** Pages that were passed over. The results that they should hold go on other pages. */
  readonly badPages: readonly BadFileError[];

  static async read(
    revision: Revision,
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
      // Opening a page's seals takes a few milliseconds, and games are waiting.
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

  /** The files hold something readable that should be sealed. */
  get isOutdated(): boolean {
    const outdated = [...this.#files].filter(([path, file]) =>
      path === this.#location.oldSettings ? file.fields.rumpus !== undefined : file.isOutdated,
    );
    return outdated.length > 0;
  }

  /** The challenge is in the original game's folder, where nobody else has added to it. */
  get canMove(): boolean {
    const { settings } = this.#location;
    return isOursInGames(settings) && this.#files.get(settings)?.hasAdditions === false;
  }

  /** What to write so that the files hold nothing of ours. All that others wrote stays. */
  erase(paths: readonly string[] = pathsOf(this.#location)): Changes {
    const changes = new Map<string, JsonObject | undefined>();
    for (const [path, file] of this.#files) {
      if (!paths.includes(path)) continue;
      if (!isOriginal(path) && !file.hasAdditions) changes.set(path, undefined);
      else if (file.fields.rumpus) changes.set(path, file.withoutOurs());
    }
    return changes;
  }

  /** What to write so that the files hold these parts, which include all that they hold now. */
  revise(definition: ContestDefinition, records: ReadonlyMap<string, PlayerRecord>): Changes {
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

  /** The words are readable only where the original game looks for them. */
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
