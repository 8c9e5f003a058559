import type { Millis } from "#engine/game.ts";
import type { HubConfig } from "./config.ts";
import { RateLimitError } from "./errors.ts";

export interface ListedFile {
  readonly path: string;
  /** The Git hash of its contents. */
  readonly oid: string;
  readonly size: number;
  /** A commit that has it. */
  readonly commit: string;
}

/** A branch's latest commit. */
export interface Head {
  readonly branch: string;
  readonly commit: string;
  readonly isPrivate: boolean;
}

/** The dataset at one commit of the branch that this server writes to. */
export interface DatasetRevision extends Head {
  /** False once the server has moved to a branch of its own. See `history.ts`. */
  readonly isOnMain: boolean;
  readonly files: ReadonlyMap<string, ListedFile>;
  /** Reads a file's JSON, or `undefined` if the commit has no such file. Any failure throws. */
  read(path: string): Promise<unknown>;
}

export const MAIN = "main";

/** Rumpus gives all its commits this title, so that it can recognise them in the history. */
export const COMMIT_TITLE = "Save sealed BattleWords games";

/** Twice what the Hub recommends for a repository. */
const MOST_FILES = 200_000;

/** Imported on demand, so that a server with no dataset never loads the library. */
const loadLibrary = (): Promise<typeof import("@huggingface/hub")> => import("@huggingface/hub");

/** The Hub's API for one dataset, with a timeout, which the library lacks, and no retries. */
export class HubClient {
  readonly #config: HubConfig;
  readonly #timeout: Millis;
  readonly #closed: AbortSignal;
  readonly #options;

  /** Once `closed` is aborted, the calls under way fail, and so do all later ones. */
  constructor(config: HubConfig, closed: AbortSignal, timeout: Millis = 30_000) {
    this.#closed = closed;
    this.#config = config;
    this.#timeout = timeout;
    this.#options = {
      repo: { type: "dataset", name: config.repo } as const,
      hubUrl: config.endpoint,
      accessToken: config.token,
      fetch: this.#fetch.bind(this) as typeof fetch,
    };
  }

  async head(branch: string): Promise<Head> {
    const { datasetInfo } = await loadLibrary();
    const { sha, private: isPrivate } = await datasetInfo({
      ...this.#options,
      name: this.#config.repo,
      revision: branch,
      additionalFields: ["sha"],
    });
    // Without the head's hash, our next commit could overwrite someone else's.
    if (!sha) throw new Error("The Hub named no commit");
    return { branch, commit: sha, isPrivate: isPrivate === true };
  }

  async list(revision: string): Promise<ListedFile[]> {
    const { listFiles } = await loadLibrary();
    const files: ListedFile[] = [];
    for await (const entry of listFiles({ ...this.#options, revision, recursive: true })) {
      const { type, path, oid = revision, size } = entry;
      if (type === "file") files.push({ path, oid, size, commit: revision });
      if (files.length > MOST_FILES) throw new Error("The dataset has too many files");
    }
    return files;
  }

  async download({ path, oid, size, commit: revision }: ListedFile): Promise<Uint8Array> {
    const { downloadFile } = await loadLibrary();
    // This saves the library a request, since the listing already has the size and the hash.
    const downloadInfo = { url: this.urlOf(path, revision), etag: oid, size };
    const blob = await downloadFile({ ...this.#options, path, revision, downloadInfo });
    const bytes = blob && new Uint8Array(await blob.arrayBuffer());
    if (bytes?.length !== size) throw new Error(`${path} did not arrive whole`);
    return bytes;
  }

  /**
   * Writes files, deletes those with no bytes, and returns the new commit. The Hub refuses it, with
   * 412, unless its parent is still the latest.
   */
  async commit(parent: Head, files: ReadonlyMap<string, Uint8Array | undefined>): Promise<string> {
    const { commit } = await loadLibrary();
    const done = await commit({
      ...this.#options,
      branch: parent.branch,
      parentCommit: parent.commit,
      title: COMMIT_TITLE,
      operations: [...files].map(([path, bytes]) =>
        bytes
          ? {
              operation: "addOrUpdate",
              path,
              content: new Blob([bytes as Uint8Array<ArrayBuffer>]),
            }
          : { operation: "delete", path },
      ),
    });
    if (!done?.commit.oid) throw new Error("The Hub did not confirm a commit");
    return done.commit.oid;
  }

  /** A commit and those before it, the latest first. */
  async *log(revision: string): AsyncGenerator<{ oid: string; title: string }> {
    const { listCommits } = await loadLibrary();
    yield* listCommits({ ...this.#options, revision, batchSize: 1000 });
  }

  /** Replaces a branch's history with one commit of its files. The library has no call for it. */
  async squash(branch: string): Promise<void> {
    const { endpoint, repo, token } = this.#config;
    const response = await this.#fetch(`${endpoint}/api/datasets/${repo}/super-squash/${branch}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify({ message: COMMIT_TITLE }),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The Hub answered ${response.status} to squashing ${branch}`);
  }

  async createBranch(branch: string, revision: string): Promise<void> {
    const { createBranch } = await loadLibrary();
    await createBranch({ ...this.#options, branch, revision });
  }

  async deleteBranch(branch: string): Promise<void> {
    const { deleteBranch } = await loadLibrary();
    await deleteBranch({ ...this.#options, branch });
  }

  urlOf(path: string, revision = MAIN): string {
    const { endpoint, repo } = this.#config;
    return `${endpoint}/datasets/${repo}/resolve/${revision}/${path}`;
  }

  async #fetch(address: string | URL | Request, request?: RequestInit): Promise<Response> {
    const signal = AbortSignal.any([this.#closed, AbortSignal.timeout(this.#timeout)]);
    const response = await fetch(address, { ...request, signal });
    // The library's own error leaves out the headers that say how long to wait.
    if (response.status === 429) throw new RateLimitError(response.headers);
    return response;
  }
}
