import type { CopyChoice, CopyReading, CopyVersion, StoredCopy } from "#engine/api/copy.ts";
import type { PlayerOverview } from "#engine/api/player.ts";
import type { Millis } from "#engine/game.ts";
import { freshId } from "#engine/random.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { Database } from "../database/storage.ts";
import type { Quota } from "../limits/quota.ts";
import type { Device, PlayerRows } from "./players.ts";

export interface CopyWrite {
  /** The version that the page merged its own data with. */
  readonly over: CopyVersion;
  readonly content: string;
  /** A leftover copy that `content` now includes. */
  readonly absorbs?: CopyVersion;
}

/**
 * The copies of their saved data that players have agreed to. The server cannot merge two, since it
 * knows no game's data. So a page merges, and a write succeeds only over the version that it read.
 */
export class Copies implements PlayerRows {
  readonly #database: Database;
  readonly #now: () => Millis;

  constructor(database: Database, now: () => Millis) {
    this.#database = database;
    this.#now = now;
  }

  async choiceOf(player: string): Promise<CopyChoice> {
    if ((await this.#versionsOf(player)).length > 0) return "on";
    const refusals = this.#database.selectFrom("copy_refusals").select("player");
    return (await refusals.where("player", "=", player).executeTakeFirst()) ? "off" : "unasked";
  }

  /** A write only ever updates the row made here, so none can outlive a turning off. */
  async turnOn(player: string, quota: Quota): Promise<Result<unknown>> {
    if ((await this.choiceOf(player)) === "on") return accept(undefined);
    const charged = await quota.chargeRecord({});
    if (!charged.ok) return charged;
    const row = { id: freshId(), player, revision: 0, kept_at: null, size: 0, content: "" };
    return accept(await this.#database.insertInto("copies").values(row).execute());
  }

  /** A no to the question leaves alone a copy that another device has turned on meanwhile. */
  async decline(player: string, database = this.#database): Promise<void> {
    const refusal = database.insertInto("copy_refusals").values({ player });
    await refusal.onConflict((conflict) => conflict.doNothing()).execute();
  }

  async turnOff(player: string): Promise<void> {
    await this.decline(player);
    await this.#database.deleteFrom("copies").where("player", "=", player).execute();
  }

  async read(player: string, known?: CopyVersion): Promise<CopyReading> {
    const [first, second] = await this.#versionsOf(player);
    if (!first) return { choice: await this.choiceOf(player) };
    const isKnown = !second && first.id === known?.id && first.revision === known.revision;
    const copy = isKnown ? first : await this.#load(first.id);
    // It was turned off between the two queries.
    if (!copy) return { choice: "off" };
    return { choice: "on", copy, leftover: second && (await this.#load(second.id)) };
  }

  /** Refuses with `conflict` if the copy has changed, or gone, since the page read it. */
  async write(player: string, write: CopyWrite, quota: Quota): Promise<Result<StoredCopy>> {
    const { over, content } = write;
    const before = await this.#database
      .selectFrom("copies")
      .select("size")
      .where((row) => row.and({ ...over, player }))
      .executeTakeFirst();
    if (!before) return refuse("conflict");
    const size = content.length;
    if (size > before.size) {
      const charged = await quota.chargeBytes(size - before.size);
      if (!charged.ok) return charged;
    }
    return quota.meter(
      () => this.#replace(player, write),
      () => size,
    );
  }

  async describe({ player }: Device): Promise<Pick<PlayerOverview, "copy">> {
    const choice = await this.choiceOf(player);
    return choice === "unasked" ? {} : { copy: choice };
  }

  async export({ player }: Device): Promise<object> {
    const copies = this.#database.selectFrom("copies").select(["kept_at as keptAt", "size"]);
    return { copies: await copies.where("player", "=", player).execute() };
  }

  /** Both copies stay, until one of the player's pages has merged them. */
  async merge(from: string, into: string, transaction: Database): Promise<void> {
    const copies = transaction.updateTable("copies").set({ player: into });
    await copies.where("player", "=", from).execute();
    const refusals = transaction.deleteFrom("copy_refusals").where("player", "=", from);
    if (await refusals.returning("player").executeTakeFirst())
      await this.decline(into, transaction);
  }

  async erase(player: string): Promise<void> {
    await this.#database.deleteFrom("copies").where("player", "=", player).execute();
    await this.#database.deleteFrom("copy_refusals").where("player", "=", player).execute();
  }

  #replace(player: string, { over, content, absorbs }: CopyWrite): Promise<Result<StoredCopy>> {
    const [revision, keptAt] = [over.revision + 1, this.#now()];
    return this.#database.transaction().execute(async (transaction) => {
      const written = await transaction
        .updateTable("copies")
        .set({ revision, kept_at: keptAt, size: content.length, content })
        .where((row) => row.and({ ...over, player }))
        .returning("id")
        .executeTakeFirst();
      if (!written) return refuse("conflict");
      if (absorbs && absorbs.id !== over.id) {
        const copies = transaction.deleteFrom("copies");
        await copies.where((row) => row.and({ ...absorbs, player })).execute();
      }
      return accept({ id: over.id, revision, keptAt });
    });
  }

  /** In a fixed order, so that every device takes the same one as the player's copy. */
  async #versionsOf(player: string): Promise<StoredCopy[]> {
    const rows = await this.#database
      .selectFrom("copies")
      .select(["id", "revision", "kept_at"])
      .where("player", "=", player)
      .orderBy("id")
      .limit(2)
      .execute();
    return rows.map(({ id, revision, kept_at }) => ({
      id,
      revision,
      keptAt: kept_at ?? undefined,
    }));
  }

  async #load(id: string): Promise<StoredCopy | undefined> {
    const copies = this.#database.selectFrom("copies").select(["revision", "kept_at", "content"]);
    const row = await copies.where("id", "=", id).executeTakeFirst();
    return (
      row && { id, revision: row.revision, keptAt: row.kept_at ?? undefined, content: row.content }
    );
  }
}
