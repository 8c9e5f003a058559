import { createHash } from "node:crypto";
import { BadFile } from "./faults.ts";
import type { HubClient, Listed } from "./hub-client.ts";
import { makeFile, parseFile } from "./json-file.ts";

/** The dataset at one commit. */
export interface Revision {
  readonly commit: string;
  readonly files: ReadonlyMap<string, Listed>;
  /** A file's JSON. It is `undefined` only if the commit has no such file: a failure throws. */
  read(path: string): Promise<unknown>;
}

/** The JSON to write, by path. */
export type Changes = ReadonlyMap<string, unknown>;

/** From here up, the Hub keeps a file outside Git. */
const LARGEST_FILE = 10_000_000;
const CACHED_BYTES = 32_000_000;

/** A dataset of JSON files, which asks the Hub for nothing that it already knows. */
export class Dataset {
  readonly #client: HubClient;
  /** By oid, the least recently used first. */
  readonly #cache = new Map<string, Uint8Array>();
  #cachedBytes = 0;
  #known?: Revision;
  #asking?: Promise<Revision>;

  constructor(client: HubClient) {
    this.#client = client;
  }

  /** The revision that was last seen, if any has been. */
  get known(): Revision | undefined {
    return this.#known;
  }

  latest(): Promise<Revision> {
    this.#asking ??= this.#ask().finally(() => {
      this.#asking = undefined;
    });
    return this.#asking;
  }

  /** Fails, and changes nothing, if anyone has written since `parent`. */
  async write(parent: Revision, changes: Changes): Promise<void> {
    const contents = new Map([...changes].map(([path, json]) => [path, makeFile(json)]));
    const commit = await this.#client.commit(parent.commit, contents);
    const written = [...contents].map(([path, bytes]) => {
      const oid = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
      this.#keep(oid, bytes);
      return { path, oid, size: bytes.length };
    });
    this.#known = this.#revision(commit, [...parent.files.values(), ...written]);
  }

  addressOf(path: string): string {
    return this.#client.addressOf(path);
  }

  async #ask(): Promise<Revision> {
    const commit = await this.#client.head();
    if (this.#known?.commit !== commit) {
      this.#known = this.#revision(commit, await this.#client.list(commit));
    }
    return this.#known;
  }

  #revision(commit: string, listed: readonly Listed[]): Revision {
    const files = new Map(listed.map((file) => [file.path, file]));
    const read = async (path: string): Promise<unknown> => {
      const file = files.get(path);
      if (!file) return undefined;
      if (file.size > LARGEST_FILE) throw new BadFile(path, "is too large");
      const bytes = this.#cache.get(file.oid) ?? (await this.#client.download(commit, file));
      this.#keep(file.oid, bytes);
      return parseFile(path, bytes);
    };
    return { commit, files, read };
  }

  #keep(oid: string, bytes: Uint8Array): void {
    if (!this.#cache.delete(oid)) this.#cachedBytes += bytes.length;
    this.#cache.set(oid, bytes);
    for (const [oldest, { length }] of this.#cache) {
      if (this.#cachedBytes <= CACHED_BYTES) return;
      this.#cache.delete(oldest);
      this.#cachedBytes -= length;
    }
  }
}

/** Throws for a file that could be written and then not read. */
export function checkSizes(changes: Changes): void {
  for (const [path, json] of changes) {
    if (makeFile(json).length > LARGEST_FILE) throw new BadFile(path, "is full");
  }
}
