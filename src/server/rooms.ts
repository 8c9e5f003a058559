import type { Kit } from "#engine/bot.ts";
import type { ServerMessage, Ticket } from "#engine/messages.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { type Connection, Room } from "#engine/room.ts";
import type { RoomHost } from "#engine/room-host.ts";
import type { RoomPlan } from "#engine/room-record.ts";
import { seatWithKey } from "#engine/room-seats.ts";
import type { Store } from "./store.ts";
import { keyOf, makeToken } from "./tokens.ts";

interface Loan {
  readonly room: Room;
  giveBack(): void;
}

/** The server's rooms. Each is in memory only while a socket or a request is using it. */
export class Rooms {
  readonly #kits: readonly Kit[];
  readonly #host: RoomHost & { store: Store };
  readonly #inUse = new Map<string, { room: Promise<Room | undefined>; users: number }>();

  constructor(kits: readonly Kit[], host: RoomHost & { store: Store }) {
    this.#kits = kits;
    this.#host = host;
  }

  get loaded(): number {
    return this.#inUse.size;
  }

  /** Opens a room with `name` in seat 0, and the plan's places after it. */
  async create(kit: Kit, name: string, plan: RoomPlan): Promise<Result<Ticket>> {
    const { token, key } = makeToken();
    const places = [{ kind: "person" as const, name, key }, ...plan.places];
    const created = await Room.create(kit, this.#host, { ...plan, places });
    return created.ok ? accept({ room: created.value.id, seat: 0, token }) : created;
  }

  /** Takes an open seat in the room that holds `code`. */
  async join(kit: Kit, name: string, code: number): Promise<Result<Ticket>> {
    const id = await this.#host.store.roomWithCode(kit.game.id, code);
    const loan = id === undefined ? undefined : await this.#borrow(id);
    if (!loan) return refuse("no-open-seat");
    const { token, key } = makeToken();
    const joined = await loan.room.join(code, { kind: "person", name, key });
    loan.giveBack();
    if (!joined.ok) return joined;
    return accept({ room: joined.value.id, seat: seatWithKey(joined.value, key) as number, token });
  }

  heldCodes(kit: Kit): Promise<number[]> {
    return this.#host.store.heldCodes(kit.game.id);
  }

  /** Connects to the seat that a token holds, if it holds one. */
  async connect(
    { room, token }: Pick<Ticket, "room" | "token">,
    send: (message: ServerMessage) => void,
  ): Promise<Connection | undefined> {
    const loan = await this.#borrow(room);
    if (!loan) return undefined;
    const seat = seatWithKey(loan.room.record, keyOf(token));
    if (seat === undefined) {
      loan.giveBack();
      return undefined;
    }
    const { request, close } = loan.room.connect([seat], send);
    return {
      request,
      close(): void {
        close();
        loan.giveBack();
      },
    };
  }

  /** Frees the codes of hosts who have stayed away, in rooms that nobody has open. */
  async sweep(): Promise<void> {
    const ids = await this.#host.store.codesToCheck(this.#host.now());
    await Promise.all(
      ids.map(async (id) => {
        const loan = await this.#borrow(id);
        await loan?.room.takeAttendance();
        loan?.giveBack();
      }),
    );
  }

  /** Resolves once every change asked for so far is stored or refused. */
  async settled(): Promise<void> {
    await Promise.allSettled(
      [...this.#inUse.values()].map(async (use) => (await use.room)?.settled()),
    );
  }

  async #borrow(id: string): Promise<Loan | undefined> {
    const use = this.#inUse.get(id) ?? { room: this.#load(id), users: 0 };
    this.#inUse.set(id, use);
    use.users++;
    const release = (): void => {
      if (--use.users === 0) this.#inUse.delete(id);
    };
    let room: Room | undefined;
    try {
      room = await use.room;
    } finally {
      if (!room) release();
    }
    // A room stays until its last change is stored, so that the next load cannot miss that change.
    return room && { room, giveBack: () => void room.settled().then(release) };
  }

  async #load(id: string): Promise<Room | undefined> {
    const record = await this.#host.store.load(id);
    const kit = this.#kits.find(({ game }) => game.id === record?.game);
    return record && kit && new Room(kit, this.#host, record);
  }
}
