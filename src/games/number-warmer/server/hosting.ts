import type { Kit } from "#engine/kit.ts";
import { freshId, freshSeed, Random } from "#engine/random.ts";
import { type Result, refuse } from "#engine/result.ts";
import type { Ticket } from "#engine/room/messages.ts";
import type { Pace } from "#engine/room/record.ts";
import { SCHOOL_TABS, scaled } from "#server/limits/limits.ts";
import type { Rooms } from "#server/rooms/rooms.ts";
import type { Caller } from "#server/served-game.ts";

/** How many IDs one address may hold: enough for a school, and far too few to exhaust them. */
const MOST_HELD_IDS = SCHOOL_TABS;

interface HostRequest {
  readonly name: string;
  readonly tricky: boolean;
  readonly started: boolean;
  readonly pace?: Pace;
  readonly maker: string;
  readonly caller: Caller;
}

/** Opens rooms that have a game ID. */
export class Hosting {
  readonly #rooms: Rooms;
  readonly #kit: Kit;
  /** The last request in each maker's queue. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(rooms: Rooms, kit: Kit) {
    this.#rooms = rooms;
    this.#kit = kit;
  }

  /**
   * Requests from one address are queued. Otherwise a whole class would keep drawing the same few
   * free IDs and conflicting.
   */
  async host(request: HostRequest): Promise<Result<Ticket>> {
    const { maker } = request;
    const open = (): Promise<Result<Ticket>> => this.#open(request);
    const opened = this.#queues.get(maker)?.then(open, open) ?? open();
    this.#queues.set(maker, opened);
    try {
      return await opened;
    } finally {
      if (this.#queues.get(maker) === opened) this.#queues.delete(maker);
    }
  }

  /**
   * Retries after a conflict, which means that another request took the same ID or the address's
   * last allowed one.
   */
  async #open(request: HostRequest): Promise<Result<Ticket>> {
    const { name, tricky, started, pace, maker, caller } = request;
    const random = new Random({ seed: freshSeed() });
    const mostCodes = scaled(MOST_HELD_IDS, caller.limitScale);
    for (;;) {
      if ((await this.#rooms.codesHeldBy(maker)) >= mostCodes) return refuse("too-many-ids");
      const code = drawGameId(new Set(await this.#rooms.heldCodes(this.#kit)), random);
      if (code === undefined) return refuse("no-free-id");
      const plan = {
        options: { tricky },
        places: [{ kind: "open" as const }],
        code,
        invite: freshId(),
        awaitsStart: !started,
        pace,
        maker,
      };
      const created = await this.#rooms.create(this.#kit, { ...caller, name }, plan, { mostCodes });
      if (created.ok || created.refusal.code !== "conflict") return created;
    }
  }
}

const RANGES = [
  { from: 1, to: 100 },
  { from: 101, to: 9999 },
];

/** Picks a free ID, if there is one, preferring the short ones that are quick to say. */
export function drawGameId(held: ReadonlySet<number>, random: Random): number | undefined {
  for (const { from, to } of RANGES) {
    const free = Array.from({ length: to - from + 1 }, (_, i) => from + i).filter(
      (id) => !held.has(id),
    );
    if (free.length > 0) return random.pick(free);
  }
  return undefined;
}
