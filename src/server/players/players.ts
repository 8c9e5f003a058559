import type { Millis } from "#engine/game.ts";
import type { PlayerOverview } from "#engine/player.ts";
import { freshId } from "#engine/random.ts";
import type { Result } from "#engine/result.ts";
import type { Ticket } from "#engine/room/messages.ts";
import type { Database } from "../database/storage.ts";
import { hashToken, makeToken } from "../secrets.ts";

const DAY: Millis = 24 * 60 * 60_000;

/** One browser, known by the token in its cookie. */
export interface Device {
  readonly id: string;
  readonly player: string;
  /** Only its hash is stored. */
  readonly token: string;
}

/** The player behind one request. Nothing is looked up until it is asked for. */
export interface Visitor {
  /** Refuses with `no-player`, or with `wrong-origin` for another site's page. */
  device(): Promise<Result<Device>>;
  /** The same, but a device that has no player gets a new one. */
  ensureDevice(): Promise<Result<Device>>;
  /**
   * Makes a new seat and its name the player's, if one of the site's pages took it. A program gets
   * no player. It never fails: the ticket works without it, and the page claims the seat later.
   */
  keepSeat(ticket: Ticket, name: string): Promise<void>;
  /** Has the browser drop the cookie. */
  forget(): void;
}

/**
 * What one part of the server keeps for players. Linking a device, deleting a player and the home
 * page reach every such part through this.
 */
export interface PlayerRows {
  /** Its share of what the player's pages are told. */
  describe?(device: Device): Promise<Partial<PlayerOverview>>;
  /** Gives all that one player has to another. */
  merge(from: string, into: string, transaction: Database): Promise<void>;
  /** Takes back whatever lets one device act as its player. It must be safe to call again. */
  unlink?(device: Omit<Device, "token">): Promise<void>;
  /** It must be safe to call again. */
  erase(player: string): Promise<void>;
}

/** The anonymous players, and the devices that each is known on. */
export class Players {
  readonly #database: Database;
  readonly #now: () => Millis;
  readonly #runningTime: () => Millis;
  readonly #parts: PlayerRows[] = [];

  constructor(database: Database, now: () => Millis, runningTime: () => Millis) {
    this.#database = database;
    this.#now = now;
    this.#runningTime = runningTime;
  }

  register(part: PlayerRows): void {
    this.#parts.push(part);
  }

  /** Makes a player with one device. */
  make(): Promise<Device> {
    const device = { id: freshId(), player: freshId(), token: makeToken() };
    const { id, player, token } = device;
    return this.#database.transaction().execute(async (transaction) => {
      await transaction.insertInto("players").values({ id: player, name: "" }).execute();
      await transaction
        .insertInto("devices")
        .values({
          id,
          player,
          token_hash: hashToken(token),
          linked_at: this.#now(),
          used_at: this.#runningTime(),
        })
        .execute();
      return device;
    });
  }

  /** The device that has this token. Its use is noted at most once a day, to save a write. */
  async findDevice(token: string): Promise<Device | undefined> {
    const row = await this.#database
      .selectFrom("devices")
      .select(["id", "player", "used_at"])
      .where("token_hash", "=", hashToken(token))
      .executeTakeFirst();
    if (!row) return undefined;
    const { id, player } = row;
    const used_at = this.#runningTime();
    if (used_at - row.used_at >= DAY) {
      await this.#database.updateTable("devices").set({ used_at }).where("id", "=", id).execute();
    }
    return { id, player, token };
  }

  async rename(player: string, name: string): Promise<void> {
    const players = this.#database.updateTable("players").set({ name });
    await players.where("id", "=", player).where("name", "!=", name).execute();
  }

  async describe(device: Device): Promise<PlayerOverview> {
    const players = this.#database.selectFrom("players").select(["id", "name"]);
    const player = await players.where("id", "=", device.player).executeTakeFirstOrThrow();
    const shares = await Promise.all(this.#parts.map((part) => part.describe?.(device)));
    return Object.assign(player, ...shares);
  }
}
