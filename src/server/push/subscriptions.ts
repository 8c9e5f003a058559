import type { Database, PushSubscriptionRow, SeatRow } from "../database/storage.ts";
import type { Device, PlayerRows } from "../players/players.ts";

/** Each device has at most one subscription, so a player has no more than they have devices. */
export class PushSubscriptions implements PlayerRows {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  ofDevice(device: string): Promise<PushSubscriptionRow | undefined> {
    const rows = this.#database.selectFrom("push_subscriptions").selectAll();
    return rows.where("device", "=", device).executeTakeFirst();
  }

  /** The subscriptions of everyone who has a seat in a room, once for each seat. */
  inRoom(room: string): Promise<(PushSubscriptionRow & Pick<SeatRow, "key" | "seat">)[]> {
    return this.#database
      .selectFrom("seats")
      .innerJoin("push_subscriptions", "push_subscriptions.player", "seats.player")
      .selectAll("push_subscriptions")
      .select(["seats.key", "seats.seat"])
      .where("seats.room", "=", room)
      .orderBy("seats.seat")
      .execute();
  }

  /** Replaces the device's own, and any that the same browser had under an earlier cookie. */
  async save(row: PushSubscriptionRow): Promise<void> {
    const { device, endpoint, auth } = row;
    await this.#database
      .insertInto("push_subscriptions")
      .values(row)
      .onConflict((conflict) => conflict.column("device").doUpdateSet(row))
      .execute();
    await this.#database
      .deleteFrom("push_subscriptions")
      .where((each) => each.and({ endpoint, auth }))
      .where("device", "!=", device)
      .execute();
  }

  /** Leaves alone any that the device has made since. */
  async dropExpired({ device, endpoint }: PushSubscriptionRow): Promise<void> {
    const rows = this.#database.deleteFrom("push_subscriptions");
    await rows.where((each) => each.and({ device, endpoint })).execute();
  }

  async export({ player }: Device): Promise<object> {
    const rows = await this.#database
      .selectFrom("push_subscriptions")
      .select(["device", "endpoint", "language"])
      .where("player", "=", player)
      .execute();
    const notifications = rows.map(({ endpoint, ...row }) => ({
      ...row,
      service: new URL(endpoint).host,
    }));
    return { notifications };
  }

  async merge(from: string, into: string, transaction: Database): Promise<void> {
    const rows = transaction.updateTable("push_subscriptions").set({ player: into });
    await rows.where("player", "=", from).execute();
  }

  async unlink({ id }: Pick<Device, "id">): Promise<void> {
    await this.#database.deleteFrom("push_subscriptions").where("device", "=", id).execute();
  }

  async erase(player: string): Promise<void> {
    await this.#database.deleteFrom("push_subscriptions").where("player", "=", player).execute();
  }
}
