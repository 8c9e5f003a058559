import type { JournalLine } from "#engine/journal.ts";
import type { Kit } from "#engine/kit.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { RoomEnvironment, RoomQuota } from "#engine/room/environment.ts";
import type { Invite, ServerMessage, Ticket } from "#engine/room/messages.ts";
import { seatWithKey } from "#engine/room/presence.ts";
import type { Person, RoomPlan, RoomRecord, RoomStore } from "#engine/room/record.ts";
import { type Connection, Room } from "#engine/room/room.ts";
import { seatForInvite } from "#engine/room/seats.ts";
import { type Invitation, makeSnapshot } from "#engine/room/snapshot.ts";
import { upgradeJournal } from "#engine/upgrade.ts";
import { hashToken, makeToken } from "./secrets.ts";
import { connectWithCommitCheck } from "./sockets/commit-check.ts";
import { RoomCache } from "./store/room-cache.ts";
import type { Store } from "./store/store.ts";

/** In moves, where a long game has 2,000. A journal is read and sent whole. */
const LONGEST_JOURNAL = 20_000;

interface Newcomer extends Pick<Person, "name" | "avatar"> {
  /** Pays for what seating them stores. */
  readonly quota: RoomQuota;
}

interface CreateOptions {
  /** A caller who chooses the room's ID and token can give the same ticket out again. */
  readonly ticket?: Omit<Ticket, "seat">;
  /** How many codes the plan's maker may hold. A room past that is refused with `conflict`. */
  readonly mostCodes?: number;
}

/** The server's rooms, for routes, sockets and chores. */
export class Rooms {
  readonly #kits: readonly Kit[];
  readonly #host: RoomEnvironment & { store: Store };
  readonly #cache = new RoomCache((id) => this.#load(id));

  constructor(kits: readonly Kit[], host: RoomEnvironment & { store: Store }) {
    this.#kits = kits;
    this.#host = host;
  }

  get loaded(): number {
    return this.#cache.ids.length;
  }

  /** Opens a room with its host in seat 0, and the plan's places after it. */
  async create(
    kit: Kit,
    { quota, ...host }: Newcomer,
    plan: RoomPlan,
    { ticket, mostCodes }: CreateOptions = {},
  ): Promise<Result<Ticket>> {
    const { room, token } = ticket ?? { room: this.#host.freshId(), token: makeToken() };
    const store: RoomStore = {
      load: (id) => this.#host.store.load(id),
      commit: (change) => this.#host.store.commit(change, mostCodes),
    };
    const places = [{ kind: "person" as const, ...host, key: hashToken(token) }, ...plan.places];
    const created = await Room.create(
      kit,
      { ...this.#host, store },
      { ...plan, places },
      { id: room, quota },
    );
    return created.ok ? accept({ room, seat: 0, token }) : created;
  }

  /** A room as it was last stored. */
  find(id: string): Promise<RoomRecord | undefined> {
    return this.#host.store.load(id);
  }

  /** Takes an open seat in the room that holds `code`. */
  async join(kit: Kit, guest: Newcomer, code: number): Promise<Result<Ticket>> {
    const id = await this.#host.store.roomWithCode(kit.game.id, code);
    const seated = id === undefined ? undefined : await this.#seat(kit, id, code, guest);
    return seated ?? refuse("no-open-seat");
  }

  async joinByInvite(kit: Kit, guest: Newcomer, { room, invite }: Invite): Promise<Result<Ticket>> {
    const seated = await this.#seat(kit, room, invite, guest);
    const isWrong = !seated || (!seated.ok && seated.refusal.code === "no-open-seat");
    return isWrong ? refuse("no-such-table") : seated;
  }

  /** What an invite leads to, or why it can no longer be accepted. */
  async invitation(kit: Kit, { room, invite }: Invite): Promise<Result<Invitation>> {
    const record = await this.#host.store.load(room);
    if (record?.game !== kit.game.id) return refuse("no-such-table");
    const seat = seatForInvite(record, invite);
    if (!seat.ok) return seat;
    const { places, terms } = makeSnapshot(kit, record, { held: [] }, this.#host);
    return accept({ places, terms });
  }

  /** The whole of a seat's last game, which holds every secret, and so only once it is over. */
  async journal(
    kit: Kit,
    { room, token }: Omit<Ticket, "seat">,
  ): Promise<Result<{ lines: JournalLine[] }>> {
    const record = await this.#host.store.load(room);
    if (record?.game !== kit.game.id || seatWithKey(record, hashToken(token)) === undefined) {
      return refuse("not-your-seat");
    }
    if (!record.table?.outcome) return refuse("not-over");
    if (record.table.sequence > LONGEST_JOURNAL) return refuse("too-long");
    const lines = upgradeJournal(await this.#host.store.journal(record.table.id), kit.game);
    if (!lines.ok) throw new Error("A journal could not be upgraded");
    return accept({ lines: lines.value });
  }

  async isCodeHeld(kit: Kit, code: number): Promise<boolean> {
    return (await this.#host.store.roomWithCode(kit.game.id, code)) !== undefined;
  }

  heldCodes(kit: Kit): Promise<number[]> {
    return this.#host.store.heldCodes(kit.game.id);
  }

  codesHeldBy(maker: string): Promise<number> {
    return this.#host.store.codesHeldBy(maker);
  }

  /** Connects to the seat that a token holds, if it holds one. */
  async connect(
    { room, token }: Pick<Ticket, "room" | "token">,
    send: (message: ServerMessage) => void,
    quota: RoomQuota,
  ): Promise<Connection | undefined> {
    // Another server may have given this token out, or shown its holder more, a moment ago.
    const mayBeBehind = this.#host.fleet !== undefined && this.#cache.has(room);
    const handle = await this.#cache.acquire(room);
    if (!handle) return undefined;
    let connection: Connection | undefined;
    try {
      if (mayBeBehind && !(await isStillThere(handle.room))) return undefined;
      const seat = seatWithKey(handle.room.record, hashToken(token));
      if (seat === undefined) return undefined;
      connection = connectWithCommitCheck(handle.room, seat, send, quota);
    } finally {
      if (!connection) handle.release();
    }
    const { request, close } = connection;
    return {
      request,
      close(): void {
        close();
        handle.release();
      },
    };
  }

  /** Passes on that the store has a revision of a room. */
  hear(id: string, revision: number): void {
    void this.#cache.visit(id, (room) => room.hear(revision));
  }

  /** Asks the store what it has, for when news may have been missed. */
  async catchUp(): Promise<void> {
    const stored = await this.#host.store.revisions(this.#cache.ids);
    for (const { id, revision } of stored) this.hear(id, revision);
  }

  tend(): Promise<void> {
    return this.#cache.visitAll((room) => room.tend());
  }

  /** Frees the codes of hosts who have stayed away, in rooms that nobody has open. */
  async sweep(): Promise<void> {
    const ids = await this.#host.store.codesToCheck(this.#host.runningTime());
    await Promise.all(
      ids.map(async (id) => {
        const handle = await this.#cache.acquire(id);
        await handle?.room.takeAttendance();
        handle?.release();
      }),
    );
  }

  /** Resolves once every change asked for so far is stored or refused. */
  settled(): Promise<void> {
    return this.#cache.visitAll((room) => room.settled());
  }

  async #seat(
    kit: Kit,
    id: string,
    pass: number | string,
    { quota, ...guest }: Newcomer,
  ): Promise<Result<Ticket> | undefined> {
    const handle = await this.#cache.acquire(id);
    const token = makeToken();
    const key = hashToken(token);
    const joined =
      handle?.room.record.game === kit.game.id
        ? await handle.room.join(pass, { kind: "person", ...guest, key }, quota)
        : undefined;
    handle?.release();
    if (!joined?.ok) return joined;
    return accept({ room: id, seat: seatWithKey(joined.value, key) as number, token });
  }

  async #load(id: string): Promise<Room | undefined> {
    const record = await this.#host.store.load(id);
    const kit = this.#kits.find(({ game }) => game.id === record?.game);
    return record && kit && new Room(kit, this.#host, record);
  }
}

/** Catches a room up. One that cannot be read is not gone, so that throws. */
async function isStillThere(room: Room): Promise<boolean> {
  const read = await room.refresh();
  if (!read.ok && read.refusal.code === "not-saved") throw new Error("A room could not be read");
  return read.ok;
}
