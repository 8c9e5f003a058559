/**
 * The Hub slows down after a few thousand commits, and a server can make 1,400 in a day. Squashing
 * a branch fixes that but erases its history, so we squash only a branch that nobody else has
 * committed to. Otherwise the server moves to a new branch of its own.
 */
import { randomBytes } from "node:crypto";
import type { Millis } from "#engine/game.ts";
import { COMMIT_TITLE, type DatasetRevision, type HubClient, MAIN } from "./client.ts";
import type { MirrorContext } from "./context.ts";
import { BRANCH_FILE } from "./dataset.ts";
import { Backoff, isCommitConflict } from "./errors.ts";
import { makeFile } from "./files/json-file.ts";
import type { DatasetWriter } from "./writer.ts";

export const MOST_COMMITS = 1000;
export const COMMITS_BETWEEN_CHECKS = 100;
const LONGEST_BACKOFF: Millis = 3_600_000;

/** The title of the commits in format 1, whose names and words anyone can read. */
export const UNENCRYPTED_TITLE = "Save BattleWords games";

/**
 * The Hub creates each dataset with a commit of these files. A squash keeps them, so that commit
 * does not count as someone else's.
 */
const FIRST_TITLE = "initial commit";
const FIRST_FILES = [".gitattributes", "README.md"];

interface HistorySummary {
  readonly ours: number;
  readonly hasUnencrypted: boolean;
  readonly hasOthers: boolean;
}

/** Keeps the dataset's history short, and squashes away unencrypted commits where that is safe. */
export class HistoryCompactor {
  readonly #context: MirrorContext;
  readonly #client: HubClient;
  readonly #writer: DatasetWriter;
  readonly #backoff: Backoff;
  #commitsUntilCheck = 0;
  #isWaitingForEncryption = false;

  constructor(context: MirrorContext, client: HubClient, writer: DatasetWriter) {
    this.#context = context;
    this.#client = client;
    this.#writer = writer;
    this.#backoff = new Backoff(context.runningTime, LONGEST_BACKOFF);
  }

  countCommit(): void {
    this.#commitsUntilCheck--;
  }

  /** Call between writes, once the dataset is restored. Most calls do not contact the Hub. */
  async compact(): Promise<void> {
    if (!this.#backoff.isDue) return;
    const isEncrypted = this.#isWaitingForEncryption && (await this.#writer.isCaughtUp());
    if (this.#commitsUntilCheck > 0 && !isEncrypted) return;
    try {
      await this.#shorten();
      this.#commitsUntilCheck = COMMITS_BETWEEN_CHECKS;
      this.#backoff.succeed();
    } catch (error) {
      // The error is not thrown, because writes should continue even if the history stays long.
      this.#backoff.fail(error);
      if (!isCommitConflict(error)) this.#context.report(error);
    }
  }

  async #shorten(): Promise<void> {
    const { dataset, report } = this.#context;
    const revision = await dataset.latest();
    const { ours, hasUnencrypted, hasOthers } = await this.#summarize(revision);
    // Squashing waits until every file is encrypted, or the one remaining commit would still hold
    // readable names.
    this.#isWaitingForEncryption = hasUnencrypted && !(await this.#writer.isCaughtUp());
    if (this.#isWaitingForEncryption) return;
    if (hasUnencrypted && hasOthers && !revision.isPrivate) {
      report(
        new Error(
          "An earlier Rumpus left names readable in this public dataset's history, which also holds " +
            "commits by others. Make the dataset private, or squash its history yourself",
        ),
      );
    }
    if (!hasOthers && (hasUnencrypted || ours >= MOST_COMMITS)) await this.#squash(revision);
    else if (ours >= MOST_COMMITS) await this.#branchOff(revision);
    else return;
    await dataset.latest();
  }

  async #summarize({ commit }: DatasetRevision): Promise<HistorySummary> {
    let ours = 0;
    let hasUnencrypted = false;
    let hasOthers = false;
    for await (const { oid, title } of this.#client.log(commit)) {
      hasUnencrypted ||= title === UNENCRYPTED_TITLE;
      if (title === COMMIT_TITLE || title === UNENCRYPTED_TITLE) ours++;
      else hasOthers ||= title !== FIRST_TITLE || !(await this.#hasOnlyDefaultFiles(oid));
      if (hasOthers && ours >= MOST_COMMITS) break;
    }
    return { ours, hasUnencrypted, hasOthers };
  }

  async #hasOnlyDefaultFiles(commit: string): Promise<boolean> {
    return (await this.#client.list(commit)).every(({ path }) => FIRST_FILES.includes(path));
  }

  /** The Hub's squash takes no expected commit, so we first check that the head has not moved. */
  async #squash({ branch, commit }: DatasetRevision): Promise<void> {
    if ((await this.#client.head(branch)).commit !== commit) {
      throw new Error("Someone committed while the history was being checked, so it stays for now");
    }
    await this.#client.squash(branch);
    this.#context.log.info(`Hugging Face: squashed ${branch}, which had only Rumpus's commits.`);
  }

  /**
   * Moves the server to a new, squashed branch. No server uses it until the last step writes
   * `BRANCH_FILE`, so an earlier failure is harmless.
   */
  async #branchOff(revision: DatasetRevision): Promise<void> {
    const client = this.#client;
    const main = revision.isOnMain ? revision : await client.head(MAIN);
    const branch = `rumpus-${randomBytes(4).toString("hex")}`;
    const about = "Rumpus keeps its games in this branch. Do not delete the branch or this file.";
    await client.createBranch(branch, revision.commit);
    try {
      await client.squash(branch);
    } catch (error) {
      await client.deleteBranch(branch);
      throw error;
    }
    try {
      await client.commit(main, new Map([[BRANCH_FILE, makeFile({ about, branch })]]));
    } catch (error) {
      // Only a conflict proves that the commit was not made. After any other failure the branch may
      // be in use.
      if (isCommitConflict(error)) await client.deleteBranch(branch);
      throw error;
    }
    this.#context.log.info(
      `Hugging Face: going on in the branch ${branch}, since ${revision.branch} is long and has commits by others.`,
    );
  }
}
