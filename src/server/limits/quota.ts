import { accept, type Result, refuse } from "#engine/result.ts";
import type { RoomQuota } from "#engine/room/environment.ts";
import type { Change, RoomRecord } from "#engine/room/record.ts";
import { countSpellings, isRude, isRudeTitle } from "#engine/rude-words/rude.ts";
import { changeJson } from "../rooms/change-json.ts";
import { type Client, UsageCounter } from "./limits.ts";

const MEGABYTE = 1_000_000;

/**
 * Bytes that an address may add to the database in a day. Past `toStart` it can begin nothing new,
 * but games in progress go on until `toPlayOn`.
 */
export const DAILY_BYTES = { toStart: 100 * MEGABYTE, toPlayOn: 150 * MEGABYTE };

/**
 * For each address, in a minute: the stored bytes that may be read or rewritten for requests whose
 * cost grows with what a player has, such as their list of tables or their copy.
 */
const MOST_METERED_BYTES = 400 * MEGABYTE;

/** What reading one room counts as. */
export const ROOM_BYTES = 4000;

/** For each address and game, in a minute: a table for every tab in a school, and some rematches. */
const MOST_NEW_TABLES = 1000;

/** For each address, in a minute: the spellings of names and titles that are checked for rudeness. */
const MOST_SPELLINGS = 30_000;

const IS_RUDE = { name: isRude, title: isRudeTitle };

type TextKind = keyof typeof IS_RUDE;

/** Bytes that the database takes beyond the JSON, for keys, indexes and a game's related rows. */
const OVERHEAD = { line: 150, record: 3500 };

/** The lengths of some rooms' records, and of the lines of their journals. */
export interface RoomSizes {
  readonly records: readonly number[];
  readonly lines: readonly number[];
}

/** One address's limits on storage and work. Whatever adds rows must be charged to one first. */
export interface Quota extends RoomQuota {
  /** Charges for a record that a game is about to store in one of its own tables. */
  chargeRecord(record: object): Promise<Result<unknown>>;
  /** Charges for the growth of a record that is already stored. */
  chargeBytes(bytes: number): Promise<Result<unknown>>;
  /** Gives back what was charged for rooms that have now been deleted. */
  refund(deleted: RoomSizes): Promise<void>;
  /** Does some work, unless the address is past its limit, and then counts the bytes that it took. */
  meter<Value>(
    work: () => Promise<Result<Value>>,
    bytesOf: (value: Value) => number,
  ): Promise<Result<Value>>;
  /** Refuses text that is unfit for others to read, with `rude-name` or `rude-title`. */
  checkText(kind: TextKind, text: string): Promise<Result<void>>;
}

/** Every address's quota on this server. */
export class Quotas {
  readonly #bytes = new UsageCounter("day");
  readonly #tables = new UsageCounter("minute");
  readonly #meteredBytes = new UsageCounter("minute");
  readonly #spellings = new UsageCounter("minute");

  of(client: Client): Quota {
    return {
      charge: (change, before) => this.#charge(client, change, before),
      chargeRecord: (record) =>
        this.#bytes.use(client, DAILY_BYTES.toStart, OVERHEAD.record + sizeOf(record)),
      chargeBytes: (bytes) => this.#bytes.use(client, DAILY_BYTES.toStart, bytes),
      refund: (deleted) => this.#bytes.refund(client, bytesTaken(deleted)),
      meter: (work, bytesOf) => this.#meter(client, work, bytesOf),
      checkText: (kind, text) => this.#checkText(client, kind, text),
    };
  }

  async #meter<Value>(
    client: Client,
    work: () => Promise<Result<Value>>,
    bytesOf: (value: Value) => number,
  ): Promise<Result<Value>> {
    const allowed = await this.#meteredBytes.use(client, MOST_METERED_BYTES, 0);
    if (!allowed.ok) return allowed;
    const done = await work();
    // It is counted even past the limit, since many requests can begin before the first has ended.
    if (done.ok) await this.#meteredBytes.use(client, Number.MAX_SAFE_INTEGER, bytesOf(done.value));
    return done;
  }

  async #checkText(client: Client, kind: TextKind, text: string): Promise<Result<void>> {
    if (text === "") return accept(undefined);
    // Counting the spellings is itself slow, so an address that is over its limit is refused first.
    const allowed = await this.#spellings.use(client, MOST_SPELLINGS, 0);
    if (!allowed.ok) return allowed;
    const charged = await this.#spellings.use(client, MOST_SPELLINGS, countSpellings(text));
    if (!charged.ok) return charged;
    return IS_RUDE[kind](text) ? refuse(`rude-${kind}`) : accept(undefined);
  }

  #charge(client: Client, change: Change, before?: RoomRecord): Promise<Result<unknown>> {
    const { room, line } = change;
    // Joining, leaving and reacting are free. They rewrite only a few short fields, which
    // `OVERHEAD.record` already covers.
    if (before && !line) return Promise.resolve(accept(undefined));
    const bytes = bytesAdded(change, before);
    const isRematch = line?.kind === "opening" && before?.table !== undefined;
    if (before && !isRematch) return this.#bytes.use(client, DAILY_BYTES.toPlayOn, bytes);
    return this.#chargeNewTable(client, room.game, bytes);
  }

  async #chargeNewTable(client: Client, game: string, bytes: number): Promise<Result<unknown>> {
    const refund = await this.#bytes.use(client, DAILY_BYTES.toStart, bytes);
    if (!refund.ok) return refund;
    const inGame = { ...client, address: `${game} ${client.address}` };
    const table = await this.#tables.use(inGame, MOST_NEW_TABLES);
    if (!table.ok) refund.value();
    return table;
  }
}

/**
 * The largest size at which each room has been charged. A record shrinks at each deal and grows
 * again, and that growth should not be charged twice.
 */
const paidSizes = new WeakMap<RoomRecord, number>();

function bytesAdded(change: Change, before?: RoomRecord): number {
  const { record, line } = changeJson(change);
  const paid = before ? (paidSizes.get(before) ?? sizeOf(before)) : 0;
  const size = Math.max(paid, Buffer.byteLength(record));
  paidSizes.set(change.room, size);
  const lineSize = line ? OVERHEAD.line + Buffer.byteLength(line) : 0;
  return size - paid + (before ? 0 : OVERHEAD.record) + lineSize;
}

function bytesTaken({ records, lines }: RoomSizes): number {
  const overhead = records.length * OVERHEAD.record + lines.length * OVERHEAD.line;
  return [...records, ...lines].reduce((sum, length) => sum + length, overhead);
}

function sizeOf(value: object): number {
  return Buffer.byteLength(JSON.stringify(value));
}
