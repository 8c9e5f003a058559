import type { Seat } from "../game.ts";
import type { Kit } from "../kit.ts";
import { accept, type Result, refuse } from "../result.ts";
import { BotRunner } from "./bot-runner.ts";
import type { RoomEnvironment, RoomQuota } from "./environment.ts";
import type { RoomRequest, ServerMessage } from "./messages.ts";
import { withDistinctNames } from "./namesakes.ts";
import { type Dealer, dealIfReady, playMove } from "./play.ts";
import { expireCode, join, seatWithKey, takeAttendance } from "./presence.ts";
import { type Change, type Person, ROOM_FORMAT, type RoomPlan, type RoomRecord } from "./record.ts";
import { decide } from "./requests.ts";
import { joinParty } from "./seats.ts";
import { makeSnapshot } from "./snapshot.ts";
import { botAt, noteStandInRound, timeTheWait } from "./stand-ins.ts";

/** One device's line to a room. */
export interface Connection {
  /** Resolves once the request has been answered. */
  request(request: RoomRequest): Promise<void>;
  close(): void;
}

interface Device {
  held: readonly Seat[];
  /** The key of its one person, if they have one. Their seat can move, or become another's. */
  readonly key?: string;
  /** The seat whose view it is sent. */
  seat?: Seat;
  readonly send: (message: ServerMessage) => void;
  readonly quota?: RoomQuota;
}

const COMMIT_TRIES = 5;

/**
 * Holds the people, and opens a table for each game that they play. Every change takes the same
 * path, one at a time: check it, commit it, and only then tell anyone.
 */
export class Room {
  readonly #kit: Kit;
  readonly #host: RoomEnvironment;
  readonly #dealer: Dealer;
  readonly #bots: BotRunner;
  readonly #devices = new Set<Device>();
  #record: RoomRecord;
  #heardOf = 0;
  #botsPaused = false;
  #queue: Promise<unknown> = Promise.resolve();

  /** Stores a new room. Refuses with `conflict` if another room has its ID or its code. */
  static async create(
    kit: Kit,
    host: RoomEnvironment,
    plan: RoomPlan,
    { id = host.freshId(), quota }: { id?: string; quota?: RoomQuota } = {},
  ): Promise<Result<RoomRecord>> {
    const record: RoomRecord = {
      ...plan,
      id,
      revision: 1,
      format: ROOM_FORMAT.version,
      game: kit.game.id,
      version: kit.game.version,
      options: kit.game.options.parse(plan.options),
      places: withDistinctNames(plan.places),
      tally: plan.places.map(() => 0),
    };
    const attended = expireCode(takeAttendance(record, [], host.now()), host.runningTime());
    const change = dealIfReady(attended, makeDealer(kit, host));
    const charged = await quota?.charge(change);
    if (charged?.ok === false) return charged;
    return (await host.store.commit(change)) === "saved" ? accept(change.room) : refuse("conflict");
  }

  constructor(kit: Kit, host: RoomEnvironment, record: RoomRecord) {
    this.#kit = kit;
    this.#host = host;
    this.#record = record;
    this.#dealer = makeDealer(kit, host);
    this.#bots = new BotRunner(kit, host, ({ table, seat }, { move, ...notes }) => {
      const submitted = {
        id: host.freshId(),
        table: table.id,
        sequence: table.sequence,
        seat,
        move,
      };
      return this.#change(
        (room) =>
          botAt(room, seat, kit.party) === undefined
            ? refuse("not-your-seat")
            : playMove(noteStandInRound(room, seat, kit), kit.game, submitted, host, notes),
        { charge: (change, before) => this.#chargeForBot(change, before) },
      );
    });
  }

  get record(): RoomRecord {
    return this.#record;
  }

  /** A device that holds several seats sees nobody's secrets until it asks to `look`. */
  connect(held: readonly Seat[], send: Device["send"], quota?: RoomQuota): Connection {
    const seat = held.length === 1 ? held[0] : undefined;
    const place = seat === undefined ? undefined : this.#record.places[seat];
    const key = place?.kind === "person" ? place.key : undefined;
    const device: Device = { held, seat, key, send, quota };
    // First, so that a view that throws leaves nobody seated.
    this.#show(device);
    this.#devices.add(device);
    this.#runBots();
    void this.takeAttendance();
    return {
      request: async (request) => {
        const { id } = request;
        const answer = await this.#answer(device, request);
        send(
          answer.ok ? { type: "accepted", id } : { type: "refused", id, refusal: answer.refusal },
        );
      },
      close: () => {
        this.#devices.delete(device);
        this.#runBots();
        void this.takeAttendance();
      },
    };
  }

  /** For a page that keeps its room open while it shows something other than the table. */
  pauseBots(paused: boolean): void {
    this.#botsPaused = paused;
    this.#runBots();
  }

  /** Seats a guest who knows the room's code, or its invite. */
  join(pass: number | string, guest: Person, quota?: RoomQuota): Promise<Result<RoomRecord>> {
    return this.#change((room) => {
      const joined = this.#kit.party ? joinParty(room, `${pass}`, guest) : join(room, pass, guest);
      return joined.ok ? accept(dealIfReady(this.#attended(joined.value), this.#dealer)) : joined;
    }, quota);
  }

  /** Brings presence and deadlines up to date, as every other change also does. */
  async takeAttendance(): Promise<void> {
    await this.#change((room) => accept({ room }));
  }

  /** Catches up with what another tab or server has stored. */
  refresh(): Promise<Result<void>> {
    return this.#inTurn(() => this.#reload());
  }

  /** Learns that the store has this revision, and catches up if it is news. */
  hear(revision: number): void {
    this.#heardOf = Math.max(this.#heardOf, revision);
    if (this.#isBehind)
      void this.#inTurn(async () => (this.#isBehind ? this.#reload() : accept(undefined)));
  }

  /** Does what time alone has made due, and what failed while the store was down. */
  async tend(): Promise<void> {
    if (this.#isBehind) await this.refresh();
    if (this.#attended(this.#record) !== this.#record) await this.takeAttendance();
    this.#runBots();
  }

  get #isBehind(): boolean {
    return this.#heardOf > this.#record.revision;
  }

  /** Resolves once every change asked for so far is stored or refused. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  async #answer(device: Device, request: RoomRequest): Promise<Result<unknown>> {
    if (request.type !== "look") {
      const asking = { kit: this.#kit, dealer: this.#dealer, viewer: device, clocks: this.#host };
      return this.#change((room) => decide(room, request, asking), device.quota);
    }
    if (request.seat !== undefined && !device.held.includes(request.seat)) {
      return refuse("not-your-seat");
    }
    if (device.held.length > 1) device.seat = request.seat;
    this.#show(device);
    return accept(undefined);
  }

  #change(
    propose: (room: RoomRecord) => Result<Change>,
    quota?: RoomQuota,
  ): Promise<Result<RoomRecord>> {
    return this.#inTurn(async () => {
      for (let tries = 0; tries < COMMIT_TRIES; tries++) {
        const change = propose(this.#attended(this.#record));
        if (!change.ok) {
          if (await this.#wasOutOfDate()) continue;
          return change;
        }
        if (change.value.room === this.#record) return accept(this.#record);
        const timed = timeTheWait(this.#record, change.value.room, this.#kit, this.#host.now());
        const room = { ...timed, revision: this.#record.revision + 1 };
        const next = { ...change.value, room };
        const charged = quota && (await quota.charge(next, this.#record));
        if (charged?.ok === false) return charged;
        if ((await this.#host.store.commit(next)) === "saved") {
          this.#adopt(room);
          return accept(room);
        }
        const reloaded = await this.#reload();
        if (!reloaded.ok) return reloaded;
      }
      return refuse("not-saved");
    });
  }

  /** A player who has just come from another server may have seen more than this one has. */
  async #wasOutOfDate(): Promise<boolean> {
    const { revision } = this.#record;
    if (this.#host.fleet) await this.#reload();
    return this.#record.revision !== revision;
  }

  /** Runs work after all that came before it. Work that throws has changed nothing. */
  #inTurn<Value>(work: () => Promise<Result<Value>>): Promise<Result<Value>> {
    const done = this.#queue.then(work).catch((error: unknown) => {
      this.#host.report(error);
      return refuse("not-saved");
    });
    this.#queue = done;
    return done;
  }

  async #reload(): Promise<Result<void>> {
    const stored = await this.#host.store.load(this.#record.id);
    if (!stored) {
      this.#bots.stop();
      for (const device of this.#devices) device.send({ type: "no-seat" });
      return refuse("not-your-seat");
    }
    if (stored.revision !== this.#record.revision) this.#adopt(stored);
    return accept(undefined);
  }

  #adopt(record: RoomRecord): void {
    const newDeal = record.table?.id !== this.#record.table?.id;
    this.#record = record;
    for (const device of this.#devices) {
      if (newDeal && device.held.length > 1) device.seat = undefined;
      this.#followSeat(device);
      this.#show(device);
    }
    this.#runBots();
  }

  /** A party's seats close up at the deal, and one that is given up goes to a guest or a bot. */
  #followSeat(device: Device): void {
    if (device.key === undefined || !this.#kit.party) return;
    device.seat = seatWithKey(this.#record, device.key);
    device.held = device.seat === undefined ? [] : [device.seat];
    if (device.seat === undefined) this.#devices.delete(device);
  }

  #show(device: Device): void {
    if (device.key !== undefined && device.held.length === 0) device.send({ type: "no-seat" });
    else {
      const snapshot = makeSnapshot(this.#kit, this.#record, device, this.#host);
      device.send({ type: "snapshot", snapshot });
    }
  }

  /** A bot's move is charged to someone who is watching. If nobody has room, the bots wait. */
  async #chargeForBot(change: Change, before?: RoomRecord): Promise<Result<unknown>> {
    let charged: Result<unknown> = accept(undefined);
    for (const { quota } of this.#devices) {
      charged = (await quota?.charge(change, before)) ?? accept(undefined);
      if (charged.ok) break;
    }
    if (!charged.ok) {
      this.#bots.stop();
      for (const { send } of this.#devices) send({ type: "refused", refusal: charged.refusal });
    }
    return charged;
  }

  /** Bots play only while somebody is there to see it. */
  #runBots(): void {
    if (this.#devices.size > 0 && !this.#botsPaused) this.#bots.follow(this.#record);
    else this.#bots.stop();
  }

  #attended(room: RoomRecord): RoomRecord {
    const here = [...this.#devices].flatMap((device) => device.held);
    const attended = takeAttendance(room, here, this.#host.now(), this.#host.fleet);
    return expireCode(attended, this.#host.runningTime());
  }
}

function makeDealer({ game, party }: Kit, host: RoomEnvironment): Dealer {
  return { game, party, fresh: () => ({ id: host.freshId(), seed: host.freshSeed() }) };
}
