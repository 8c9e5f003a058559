import type { PlayerOverview } from "#engine/api/player.ts";
import type { Kit } from "#engine/kit.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { Ticket } from "#engine/room/messages.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import { leave } from "#engine/room/seating/seats.ts";
import {
  addDeviceKey,
  removeDeviceKeys,
  seatOpenedBy,
  seatWithKey,
} from "#engine/room/seating/tickets.ts";
import type { Database, SeatRow } from "../database/storage.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { deriveFromSecret, hashToken } from "../secrets.ts";
import type { Services } from "../served-game.ts";
import type { Device, PlayerRows } from "./players.ts";
import { TableList } from "./tables.ts";

/** Which seats are whose. A row is written when a seat is taken, and never by a move. */
export class PlayerSeats implements PlayerRows {
  readonly tables: TableList;
  readonly #database: Database;
  readonly #rooms: Rooms;

  constructor(services: Services, rooms: Rooms) {
    this.tables = new TableList(services, rooms);
    this.#database = services.database;
    this.#rooms = rooms;
  }

  /** Makes the seat that a ticket opens the player's, unless it is another player's already. */
  async claim(device: Device, { room, seat, token }: Ticket): Promise<Result<RoomRecord>> {
    const hash = hashToken(token);
    // The rows are read first, so that one whose key the record lacks has certainly been given up.
    const seats = this.#database.selectFrom("seats").select("key").where("room", "=", room);
    const keys = (await seats.execute()).map(({ key }) => key);
    const record = await this.#rooms.find(room);
    const person = record?.places[seatOpenedBy(record, hash) ?? -1];
    if (!record || person?.kind !== "person" || !person.key) return refuse("not-your-seat");
    // Erasing a player leaves their seats, so one that cannot be left is its game's to look after.
    if (this.#rooms.kitOf(record)?.policy.leaving === "never") return refuse("not-yours");
    const row = { room, key: person.key, seat, player: device.player };
    await this.give([row]);
    if (!record.table) await this.#forgetGivenUp(record, keys);
    if ((await this.#ownerOf(row)) !== device.player) return refuse("not-yours");
    return this.#openTo(device, row, token);
  }

  /** Makes seats the players'. A seat that has a player keeps them. */
  async give(rows: readonly SeatRow[], transaction = this.#database): Promise<void> {
    const seats = transaction.insertInto("seats").values(rows);
    await seats.onConflict((conflict) => conflict.doNothing()).execute();
  }

  async countIn(room: string, player: string): Promise<number> {
    const seats = this.#database.selectFrom("seats").select("key");
    return (await seats.where((row) => row.and({ room, player })).execute()).length;
  }

  /** A ticket of this device's own to one of its player's seats. It is the same every time. */
  async ticketFor(device: Device, { room, seat }: Omit<Ticket, "token">): Promise<Result<Ticket>> {
    const seats = this.#database.selectFrom("seats").selectAll();
    const { player } = device;
    // A player who left a seat and took it again may have two rows for it.
    for (const row of await seats.where((each) => each.and({ room, seat, player })).execute()) {
      const token = deriveFromSecret(device.token, "ticket", room, row.key);
      const opened = await this.#openTo(device, row, token);
      if (opened.ok) return accept({ room, seat, token });
      if (opened.refusal.code !== "not-your-seat") return opened;
    }
    return refuse("not-your-seat");
  }

  async describe({ player }: Pick<Device, "player">): Promise<Pick<PlayerOverview, "tables">> {
    return { tables: await this.tables.of(player) };
  }

  /** The overview leaves out the tables that the player has put away. */
  async export({ player }: Device): Promise<object> {
    const seats = this.#database.selectFrom("seats").innerJoin("rooms", "rooms.id", "seats.room");
    return {
      seats: await seats.select(["game", "room", "seat"]).where("player", "=", player).execute(),
    };
  }

  async merge(from: string, into: string, transaction: Database): Promise<void> {
    const seats = transaction.updateTable("seats").set({ player: into });
    await seats.where("player", "=", from).execute();
  }

  /** A room tells every server of its changes, so the device's open sockets lose their seats too. */
  unlink({ id, player }: Omit<Device, "token">): Promise<void> {
    return this.#amendEach(player, (room) => removeDeviceKeys(room, id));
  }

  /** The player leaves every table, as they could have from its screen. */
  async erase(player: string): Promise<void> {
    await this.#amendEach(player, (room, key, { policy }) => {
      const seat = seatWithKey(room, key);
      return seat === undefined ? room : leave(room, [seat], policy);
    });
    await this.#database.deleteFrom("seats").where("player", "=", player).execute();
  }

  /** A lobby's seats can be taken and left any number of times, and neither is charged for. */
  async #forgetGivenUp(lobby: RoomRecord, keys: readonly string[]): Promise<void> {
    const givenUp = keys.filter((key) => seatWithKey(lobby, key) === undefined);
    if (givenUp.length === 0) return;
    const seats = this.#database.deleteFrom("seats").where("room", "=", lobby.id);
    await seats.where("key", "in", givenUp).execute();
  }

  async #ownerOf({ room, key }: Pick<SeatRow, "room" | "key">): Promise<string | undefined> {
    const seats = this.#database.selectFrom("seats").select("player");
    return (await seats.where((row) => row.and({ room, key })).executeTakeFirst())?.player;
  }

  #openTo(device: Device, row: SeatRow, token: string): Promise<Result<RoomRecord>> {
    const deviceKey = { device: device.id, key: hashToken(token) };
    return this.#rooms.amend(row.room, (room) => {
      const seat = seatWithKey(room, row.key);
      if (seat === undefined) return refuse("not-your-seat");
      return accept(addDeviceKey(room, seat, deviceKey));
    });
  }

  /** Throws if a change cannot be stored. */
  async #amendEach(
    player: string,
    change: (room: RoomRecord, key: string, kit: Kit) => RoomRecord,
  ): Promise<void> {
    const seats = this.#database.selectFrom("seats").select(["room", "key"]);
    for (const { room, key } of await seats.where("player", "=", player).execute()) {
      await this.#rooms.amendOrThrow(room, (record, kit) => change(record, key, kit));
    }
  }
}
