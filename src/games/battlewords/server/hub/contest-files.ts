import { basename, dirname } from "node:path/posix";
import { setImmediate as nextTurn } from "node:timers/promises";
import { freePages, type Place } from "./catalogue.ts";
import type { Changes, Revision } from "./dataset.ts";
import { BadFile } from "./faults.ts";
import type { Fields } from "./json-file.ts";
import { byPlayer, type Part } from "./part.ts";
import { ResultsFile } from "./results-file.ts";
import type { Seal } from "./seal.ts";
import { describeTerms, type Terms } from "./settings-file.ts";

/** A result rewrites one page of a daily, however many have played it. */
export const PAGE_SIZE = 200;

/** One contest's files at one revision, and how they change to hold more. */
export class ContestFiles {
  readonly #key: string;
  readonly #place: Place;
  readonly #seal: Seal;
  readonly #files: ReadonlyMap<string, ResultsFile>;
  /** The settings as they are written, if the file is there. */
  readonly settings: Fields | undefined;
  /** Only if this server signed them. */
  readonly terms: Terms | undefined;
  readonly parts: ReadonlyMap<string, Part>;
  /** Pages that were passed over. The results that they should hold go on other pages. */
  readonly badPages: readonly BadFile[];

  static async read(
    revision: Revision,
    key: string,
    place: Place,
    seal: Seal,
  ): Promise<ContestFiles> {
    const files = new Map<string, ResultsFile | BadFile>();
    for (const path of [place.settings, ...place.pages]) {
      try {
        const json = await revision.read(path);
        if (json !== undefined) files.set(path, new ResultsFile(path, json, key, seal));
      } catch (fault) {
        if (!(fault instanceof BadFile) || path === place.settings) throw fault;
        files.set(path, fault);
      }
      // Checking a page's signatures takes a few milliseconds, and games are waiting.
      await nextTurn();
    }
    return new ContestFiles(key, place, seal, files);
  }

  private constructor(
    key: string,
    place: Place,
    seal: Seal,
    files: ReadonlyMap<string, ResultsFile | BadFile>,
  ) {
    this.#key = key;
    this.#place = place;
    this.#seal = seal;
    this.#files = new Map(
      [...files].flatMap(([path, file]) => (file instanceof BadFile ? [] : [[path, file]])),
    );
    this.settings = this.#files.get(place.settings)?.fields;
    this.terms = seal.open<Terms>(`terms of ${key}`, this.settings?.rumpus);
    this.parts = byPlayer([...this.#files.values()].flatMap((file) => file.parts));
    this.badPages = [...files.values()].filter((file) => file instanceof BadFile);
  }

  /** What to write so that the files hold these parts, which include all that they hold now. */
  revise(terms: Terms, parts: ReadonlyMap<string, Part>): Changes {
    const path = this.#place.settings;
    const changes = new Map<string, Fields>();
    const files = new Map(this.#files);
    if (!this.terms) {
      const described = this.settings ?? describeTerms(basename(dirname(path)), terms);
      const signed = { ...described, rumpus: this.#seal.sign(`terms of ${this.#key}`, terms) };
      changes.set(path, signed);
      files.set(path, this.#open(path, signed));
    }
    const waiting = [...parts.values()].filter(({ player }) => !this.parts.has(player));
    const fill = (at: string, file: ResultsFile, room: number): void => {
      const revised = file.revise(parts, waiting.splice(0, room));
      if (revised) changes.set(at, revised);
    };
    const roomInSettings = terms.kind === "daily" ? 0 : waiting.length;
    for (const [at, file] of files) {
      fill(at, file, at === path ? roomInSettings : PAGE_SIZE - file.parts.length);
    }
    for (const at of freePages(this.#place)) {
      if (waiting.length === 0) break;
      fill(at, this.#open(at, {}), PAGE_SIZE);
    }
    return changes;
  }

  #open(path: string, json: Fields): ResultsFile {
    return new ResultsFile(path, json, this.#key, this.#seal);
  }
}
