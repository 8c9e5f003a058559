import type { Seat } from "#engine/game.ts";
import { type JournalLine, upgradeJournal } from "#engine/journal.ts";
import type { Kit } from "#engine/kit.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { RoomQuota } from "#engine/room/environment.ts";
import type { Invite, Ticket, WatchRequest } from "#engine/room/messages.ts";
import type { Person, RoomPlan, RoomRecord } from "#engine/room/record.ts";
import { type Amendment, type Connection, Room } from "#engine/room/room.ts";
import { type Pass, seatFor, wrongPass } from "#engine/room/seating/seats.ts";
import { seatOpenedBy } from "#engine/room/seating/tickets.ts";
import {
  type InviteDetails,
  makeInviteDetails,
  makeSnapshot,
  type TablePreview,
} from "#engine/room/snapshot.ts";
import type { Send } from "#engine/room/subscribers.ts";
import type { Visitor } from "../players/players.ts";
import { hashToken, makeToken } from "../secrets.ts";
import { connectWithCommitCheck } from "./commit-check.ts";
import type { DatabaseStore, PrepareRoom } from "./database-store.ts";
import { connectWithGuard } from "./guard.ts";
import { type ServerEnvironment, storeNewRoom } from "./new-room.ts";
import { RoomCache, type RoomHandle } from "./room-cache.ts";
import { RoomUpkeep } from "./upkeep.ts";

/** A journal is read and sent whole, so its moves are limited. A long game has 2,000. */
const LONGEST_JOURNAL = 20_000;

const WATCHER_ID_LENGTH = 24;

interface Newcomer extends Pick<Person, "name" | "avatar"> {
  /** Whatever seating them stores is charged to this. */
  readonly quota: RoomQuota;
  /** If given, the seat becomes their player's, and is listed among that player's tables. */
  readonly visitor?: Pick<Visitor, "keepSeat">;
}

interface CreateOptions {
  /** A caller who chooses the room's ID and token can give the same ticket out again. */
  readonly ticket?: Omit<Ticket, "seat">;
  /** How many codes the plan's maker may hold. A room past that is refused with `conflict`. */
  readonly mostCodes?: number;
}

/** The server's rooms, for routes and sockets. */
export class Rooms {
  readonly upkeep: RoomUpkeep;
  readonly #kits: readonly Kit[];
  readonly #environment: ServerEnvironment;
  readonly #store: DatabaseStore;
  readonly #cache = new RoomCache((id) => this.#load(id));
  #isStopping = false;

  constructor(kits: readonly Kit[], environment: ServerEnvironment) {
    this.#kits = kits;
    this.#environment = environment;
    this.#store = environment.store;
    this.upkeep = new RoomUpkeep(this.#cache, environment);
  }

  get loaded(): number {
    return this.#cache.ids.length;
  }

  /** Set while commits are held back to fill a batch. */
  get commitPause(): Promise<void> | undefined {
    return this.#store.commitPause;
  }

  /** Opens a room with its host in seat 0, and the plan's places after it. */
  async create(
    kit: Kit,
    { name, avatar, quota, visitor }: Newcomer,
    plan: RoomPlan,
    { ticket, mostCodes }: CreateOptions = {},
  ): Promise<Result<Ticket>> {
    const { room, token } = ticket ?? { room: this.#environment.freshId(), token: makeToken() };
    const host: Person = { kind: "person", name, avatar, key: hashToken(token) };
    const created = await storeNewRoom(
      kit,
      this.#environment,
      { ...plan, places: [host, ...plan.places] },
      {
        id: room,
        quota,
        prepare: mostCodes === undefined ? undefined : this.#store.limitCodes(mostCodes),
      },
    );
    if (!created.ok) return created;
    await visitor?.keepSeat({ room, seat: 0, token }, name);
    return accept({ room, seat: 0, token });
  }

  /** Opens a room with everyone seated, and deals. `prepare`'s rows are there for the first turn. */
  deal(
    kit: Kit,
    plan: RoomPlan,
    quota: RoomQuota,
    prepare: PrepareRoom,
  ): Promise<Result<RoomRecord>> {
    return storeNewRoom(kit, this.#environment, plan, { quota, prepare, dealNow: true });
  }

  /** A room as it was last stored. */
  find(id: string): Promise<RoomRecord | undefined> {
    return this.#store.load(id);
  }

  kitOf(record: RoomRecord | undefined): Kit | undefined {
    return this.#kits.find(({ game }) => game.id === record?.game);
  }

  /** Reads the `record` column of a room's row, if this server has the room's game. */
  read(record: string): { room: RoomRecord; kit: Kit } | undefined {
    const room = this.#store.parse(record);
    const kit = this.kitOf(room);
    return room && kit && { room, kit };
  }

  /** Changes a room on the server's own authority. Refuses with `no-such-table` if there is none. */
  async amend(id: string, change: Amendment): Promise<Result<RoomRecord>> {
    // Against a copy that is behind, a change could wrongly seem to have been made already.
    const handle = await this.#acquireLatest(id);
    if (!handle) return refuse("no-such-table");
    try {
      return await handle.room.amend(change);
    } finally {
      handle.release();
    }
  }

  /** Makes a change that cannot be refused, unless the room has gone. Throws if it is not stored. */
  async amendOrThrow(
    id: string,
    change: (room: RoomRecord, kit: Kit) => RoomRecord,
  ): Promise<void> {
    const done = await this.amend(id, (room, kit) => accept(change(room, kit)));
    if (!done.ok && done.refusal.code === "not-saved") throw new Error("A room was not saved");
  }

  /** Takes an open seat in the room that holds `code`. */
  async join(kit: Kit, guest: Newcomer, code: number): Promise<Result<Ticket>> {
    const id = await this.#store.roomWithCode(kit.game.id, code);
    return id === undefined ? refuse(wrongPass(code)) : this.#seat(kit, id, code, guest);
  }

  joinByInvite(kit: Kit, guest: Newcomer, { room, invite }: Invite): Promise<Result<Ticket>> {
    return this.#seat(kit, room, invite, guest);
  }

  /** What an invite leads to, or why it can no longer be accepted. */
  async describeInvite(kit: Kit, { room, invite }: Invite): Promise<Result<InviteDetails>> {
    const record = await this.#store.load(room);
    if (record?.game !== kit.game.id) return refuse(wrongPass(invite));
    const seat = seatFor(record, invite);
    return seat.ok ? accept(makeInviteDetails(kit, record, this.#environment.now())) : seat;
  }

  /** A room's table as one seat sees it. The caller decides who may have that. */
  preview<View>(kit: Kit, room: RoomRecord, seat: Seat): TablePreview<View> {
    const { table, elapsed } = makeSnapshot(kit, room, { held: [seat], seat }, this.#environment);
    return { table, elapsed } as TablePreview<View>;
  }

  /** The journal of a seat's last game. It holds every secret, so the game must be over. */
  async journal(
    kit: Kit,
    { room, token }: Omit<Ticket, "seat">,
  ): Promise<Result<{ lines: JournalLine[] }>> {
    const record = await this.#store.load(room);
    if (record?.game !== kit.game.id || seatOpenedBy(record, hashToken(token)) === undefined) {
      return refuse("not-your-seat");
    }
    // A seat's token is not enough for a guarded room, and only a socket is shown to its guard.
    if (record.isGuarded) return refuse("not-your-seat");
    if (!record.table?.outcome) return refuse("not-over");
    if (record.table.sequence > LONGEST_JOURNAL) return refuse("too-long");
    const lines = upgradeJournal(await this.#store.journal(record.table.id), kit.game);
    if (!lines.ok) throw new Error("A journal could not be upgraded");
    return accept({ lines: lines.value });
  }

  async isCodeHeld(kit: Kit, code: number): Promise<boolean> {
    return (await this.#store.roomWithCode(kit.game.id, code)) !== undefined;
  }

  heldCodes(kit: Kit): Promise<number[]> {
    return this.#store.heldCodes(kit.game.id);
  }

  codesHeldBy(maker: string): Promise<number> {
    return this.#store.codesHeldBy(maker);
  }

  /** Connects to the seat that a token holds. A wrong token is not admitted as a watcher. */
  connect(
    { room: id, token }: Omit<Ticket, "seat">,
    send: Send,
    quota: RoomQuota,
  ): Promise<Connection | undefined> {
    return this.#hold(id, (room) => {
      const key = hashToken(token);
      function connect(): Connection | undefined {
        const seat = seatOpenedBy(room.record, key);
        return seat === undefined
          ? undefined
          : connectWithCommitCheck(room, seat, send, { quota, key });
      }
      const guard = room.record.isGuarded && this.#store.gameOf(room.record)?.guard;
      return guard ? connectWithGuard(room, { guard, key, send }, connect) : connect();
    });
  }

  /** Connects a watcher, if there is such a room. One that is not let in is sent `no-watch`. */
  watch({ room: id, token, secret }: WatchRequest, send: Send): Promise<Connection | undefined> {
    const pass = { id: hashToken(secret).slice(0, WATCHER_ID_LENGTH), token };
    return this.#hold(id, (room) => room.connect([], send, { pass }));
  }

  /** Stops every bot for good, and waits for the last commits. The next server resumes them. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    await this.#cache.visitAll((room) => room.pauseBots(true));
    await this.settled();
  }

  /** Resolves once every change asked for so far is stored or refused. */
  settled(): Promise<void> {
    return this.#cache.visitAll((room) => room.settled());
  }

  /** Keeps a room in memory for as long as the connection that `open` makes to it. */
  async #hold(
    id: string,
    open: (room: Room) => Connection | undefined | Promise<Connection | undefined>,
  ): Promise<Connection | undefined> {
    // Another server may just have issued this token, or sent its holder a later revision.
    const handle = await this.#acquireLatest(id);
    if (!handle) return undefined;
    let connection: Connection | undefined;
    try {
      connection = await open(handle.room);
    } finally {
      if (!connection) handle.release();
    }
    if (!connection) return undefined;
    const { request, close } = connection;
    return {
      request,
      close(): void {
        close();
        handle.release();
      },
    };
  }

  /** In a cluster it reads a cached room again. A failed read throws, as the room may be there. */
  async #acquireLatest(id: string): Promise<RoomHandle | undefined> {
    const mayBeBehind = this.#environment.cluster !== undefined && this.#cache.has(id);
    const handle = await this.#cache.acquire(id);
    if (!handle || !mayBeBehind) return handle;
    const read = await handle.room.refresh();
    if (read.ok) return handle;
    handle.release();
    if (read.refusal.code === "not-saved") throw new Error("A room could not be read");
    return undefined;
  }

  async #seat(
    kit: Kit,
    id: string,
    pass: Pass,
    { name, avatar, quota, visitor }: Newcomer,
  ): Promise<Result<Ticket>> {
    const handle = await this.#cache.acquire(id);
    const token = makeToken();
    const key = hashToken(token);
    const joined =
      handle?.room.record.game === kit.game.id
        ? await handle.room.join(pass, { kind: "person", name, avatar, key }, quota)
        : refuse(wrongPass(pass));
    handle?.release();
    if (!joined.ok) return joined;
    const ticket = { room: id, seat: seatOpenedBy(joined.value, key) as number, token };
    await visitor?.keepSeat(ticket, name);
    return accept(ticket);
  }

  async #load(id: string): Promise<Room | undefined> {
    const record = await this.#store.load(id);
    const kit = this.kitOf(record);
    const room = record && kit && new Room(kit, this.#environment, record);
    if (this.#isStopping) room?.pauseBots(true);
    return room;
  }
}
