// How a second device becomes the same player. The first offers a code, the second asks with it, and
// the first confirms. A second device that has a player of its own then has the last word, once it
// has seen whose devices would get its things: the code may be a stranger's.

import { randomInt } from "node:crypto";
import { parseCode } from "#engine/api/code.ts";
import { type LinkOffer, type LinkRequest, MOST_DEVICES } from "#engine/api/device.ts";
import { HOUR, MINUTE } from "#engine/durations.ts";
import type { Millis } from "#engine/game.ts";
import { freshId } from "#engine/random.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { Database, LinkRow } from "../database/storage.ts";
import type { Caller, Services } from "../served-game.ts";
import { countBrowsers, describeTarget, isLinked, lockDevices, readDevice } from "./devices.ts";
import type { Device, PlayerRows } from "./players.ts";

/** By the date, since a code on a screen gets older whether or not the server is running. */
const CODE_LIFE: Millis = 10 * MINUTE;
/** Until then, both screens can still be told how it ended. */
const ROW_LIFE: Millis = HOUR;

const UNDER_WAY: readonly LinkRow["stage"][] = ["offered", "asked", "confirmed"];
const ENDINGS = { refused: "link-refused", withdrawn: "code-withdrawn", expired: "code-expired" };

/** Each device has one offer at most. Offers name devices, so a merge leaves them as they are. */
export class Links implements PlayerRows {
  readonly #services: Pick<Services, "database" | "players" | "codes" | "now">;
  readonly #database: Database;

  constructor(services: Pick<Services, "database" | "players" | "codes" | "now">) {
    this.#services = services;
    this.#database = services.database;
  }

  /** Makes a new code, and withdraws the device's last one. */
  async offer({ id: offerer, player }: Device): Promise<Result<LinkOffer>> {
    const { codes, now } = this.#services;
    if ((await countBrowsers(this.#database, player)) >= MOST_DEVICES) {
      return refuse("too-many-devices", { most: MOST_DEVICES });
    }
    return this.#database.transaction().execute(async (transaction) => {
      await lockDevices(transaction, [offerer]);
      await this.#deleteOffer(offerer, transaction);
      const id = freshId();
      const code = await codes.issue({ kind: "device", target: id, path: "/link" }, transaction);
      const row = { id, code, offerer, stage: "offered", offered_at: now() } as const;
      await transaction.insertInto("links").values(row).execute();
      return accept({ code, stage: "offered", expiresIn: CODE_LIFE });
    });
  }

  /** How the device's latest offer stands. */
  async offerOf(device: Device): Promise<LinkOffer | undefined> {
    const row = await this.#read({ offerer: device.id });
    if (!row) return undefined;
    const { code, stage } = row;
    if (stage === "offered") return { code, stage, expiresIn: CODE_LIFE - this.#ageOf(row) };
    if (stage !== "asked" && stage !== "confirmed" && stage !== "linked") return { code, stage };
    const asker = await readDevice(this.#database, row.asker ?? "");
    if (!isLinked(asker)) return { code, stage: "withdrawn" };
    const label = JSON.parse(asker.label);
    if (stage === "linked") return { code, stage, label };
    const { devices } = await describeTarget(this.#database, asker.player);
    return { code, stage, label, match: row.match_number ?? 0, brings: devices - 1 };
  }

  /** What a code holds for the caller. It takes nothing, and gives no name before the confirmation. */
  async look(typed: string, caller: Caller): Promise<Result<LinkRequest>> {
    const asker = await caller.visitor.deviceIfAny();
    if (!asker.ok) return asker;
    const device = asker.value;
    const code = parseCode(typed) ?? "";
    // The asker's own request is not looked up as a code, so waiting uses up no wrong tries.
    const own = device && (await this.#read({ code, asker: device.id }));
    if (own) return this.#describeRequest(own);

    const found = await this.#services.codes.find(typed, caller, "device");
    if (!found.ok) return found;
    const row = await this.#read({ code });
    if (row?.stage === "expired") return refuse("code-expired");
    if (row?.stage !== "offered") return refuse(row?.asker ? "code-used" : "code-withdrawn");
    const offerer = await readDevice(this.#database, row.offerer);
    if (!isLinked(offerer)) return refuse("code-withdrawn");
    if (device?.player === offerer.player) return accept({ stage: "already-linked" });
    return accept({ stage: "offered", hasPlayer: device !== undefined });
  }

  /** Uses up the code. A device with no player gets an empty one, to be known by while it waits. */
  async ask(typed: string, caller: Caller): Promise<Result<LinkRequest>> {
    const seen = await this.look(typed, caller);
    if (!seen.ok || seen.value.stage !== "offered") return seen;
    const { hasPlayer } = seen.value;
    const device = await caller.visitor.ensureDevice();
    if (!device.ok) return device;
    const asked = {
      asker: device.value.id,
      match_number: randomInt(10, 100),
      has_player: Number(hasPlayer),
    };
    await this.#advance(parseCode(typed) ?? "", ["offered"], { ...asked, stage: "asked" });
    return this.look(typed, caller);
  }

  /** The offering device lets the asker in. */
  async confirm(code: string, { id }: Device): Promise<Result<void>> {
    const row = await this.#read({ code, offerer: id });
    if (row?.stage !== "asked") return accept(undefined);
    if (!row.has_player) return this.#link(row);
    await this.#advance(code, ["asked"], { stage: "confirmed" });
    return accept(undefined);
  }

  /** The asker agrees to merge its player into the one that has let it in. */
  async agree(code: string, { id }: Device): Promise<Result<void>> {
    const row = await this.#read({ code, asker: id });
    return row?.stage === "confirmed" ? this.#link(row) : accept(undefined);
  }

  /** Either device calls it off. */
  async cancel(code: string, { id }: Device): Promise<Result<void>> {
    const row = await this.#read({ code });
    if (row && UNDER_WAY.includes(row.stage) && [row.offerer, row.asker].includes(id)) {
      const stage = id === row.offerer && row.asker ? "refused" : "withdrawn";
      await this.#advance(code, UNDER_WAY, { stage });
    }
    return accept(undefined);
  }

  async deleteStale(): Promise<void> {
    const { codes, now } = this.#services;
    const stale = this.#database.selectFrom("links").select("id");
    for (const { id } of await stale.where("offered_at", "<", now() - ROW_LIFE).execute()) {
      await codes.end({ kind: "device", target: id }, "expired");
      await this.#database.deleteFrom("links").where("id", "=", id).execute();
    }
  }

  unlink({ id }: Omit<Device, "token">): Promise<void> {
    return this.#database.transaction().execute((each) => this.#deleteOffer(id, each));
  }

  async #link({ code, stage, asker, offerer }: LinkRow): Promise<Result<void>> {
    const merged = await this.#services.players.merge(asker ?? "", offerer, (transaction) =>
      this.#advance(code, [stage], { stage: "linked" }, transaction),
    );
    return !merged.ok && merged.refusal.code === "no-player" ? refuse("code-withdrawn") : merged;
  }

  async #describeRequest({ stage, match_number, offerer }: LinkRow): Promise<Result<LinkRequest>> {
    if (stage === "refused" || stage === "withdrawn" || stage === "expired")
      return refuse(ENDINGS[stage]);
    if (stage === "offered" || stage === "asked")
      return accept({ stage: "asked", match: match_number ?? 0 });
    const device = await readDevice(this.#database, offerer);
    if (!isLinked(device)) return refuse("code-withdrawn");
    const target = await describeTarget(this.#database, device.player);
    return accept(stage === "linked" ? { stage, name: target.name } : { stage, target });
  }

  /** Reads an offer, and first ends it if its time is up. */
  async #read(
    wanted: Partial<Pick<LinkRow, "code" | "offerer" | "asker">>,
  ): Promise<LinkRow | undefined> {
    const links = this.#database
      .selectFrom("links")
      .selectAll()
      .where((each) => each.and(wanted));
    const row = await links.executeTakeFirst();
    if (!row || !UNDER_WAY.includes(row.stage) || this.#ageOf(row) < CODE_LIFE) return row;
    await this.#advance(row.code, UNDER_WAY, { stage: "expired" });
    return links.executeTakeFirst();
  }

  /** Changes an offer that is at one of the stages. Of several calls at once, one returns true. */
  async #advance(
    code: string,
    stages: readonly LinkRow["stage"][],
    changes: Partial<LinkRow>,
    transaction = this.#database,
  ): Promise<boolean> {
    const links = transaction.updateTable("links").set(changes).where("code", "=", code);
    const row = await links.where("stage", "in", stages).returning("id").executeTakeFirst();
    if (!row) return false;
    const ending =
      changes.stage === "expired" || changes.stage === "withdrawn" ? changes.stage : "used";
    await this.#services.codes.end({ kind: "device", target: row.id }, ending, transaction);
    return true;
  }

  async #deleteOffer(offerer: string, transaction: Database): Promise<void> {
    const links = transaction.deleteFrom("links").where("offerer", "=", offerer).returning("id");
    for (const { id } of await links.execute()) {
      await this.#services.codes.end({ kind: "device", target: id }, "withdrawn", transaction);
    }
  }

  /** A clock that was set back does not give a code a longer life. */
  #ageOf({ offered_at }: LinkRow): Millis {
    return Math.abs(this.#services.now() - offered_at);
  }
}
