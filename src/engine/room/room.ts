import type { Decision } from "../bot.ts";
import type { Seat } from "../game.ts";
import type { Kit } from "../kit.ts";
import { accept, type Result, refuse } from "../result.ts";
import { BotRunner } from "./bots/bot-runner.ts";
import { areBotsDue, type BotTurn, playBotMove } from "./bots/bot-turns.ts";
import { commitChange, commitNewRoom, type Propose } from "./commit.ts";
import type { RoomEnvironment, RoomQuota } from "./environment.ts";
import type { RoomRequest } from "./messages.ts";
import { isRelaxed } from "./pace/pace.ts";
import { dealIfReady } from "./play.ts";
import {
  type Change,
  type Person,
  type Place,
  ROOM_FORMAT,
  type RoomPlan,
  type RoomRecord,
} from "./record.ts";
import { Replica } from "./replica.ts";
import { applyRequest } from "./requests.ts";
import { withPresence } from "./seating/presence.ts";
import { join, type Pass, planSeats, start } from "./seating/seats.ts";
import { type Send, type Subscriber, Subscribers } from "./subscribers.ts";
import { withWatchers } from "./watching.ts";

/** One device's connection to a room. */
export interface Connection {
  /** Resolves once the request has been answered. */
  request(request: RoomRequest): Promise<void>;
  close(): void;
}

/** It is called again if another writer gets in first. Give the same record to change nothing. */
export type Amendment = (room: RoomRecord, kit: Kit) => Result<RoomRecord>;

export interface NewRoomOptions {
  readonly id?: string;
  readonly quota?: RoomQuota;
  /** Deals to the plan's places, even in a game whose host usually says when. */
  readonly dealNow?: boolean;
}

/** One sitting of players at one game. It seats them, and opens a table for each deal. */
export class Room {
  readonly #kit: Kit;
  readonly #environment: RoomEnvironment;
  readonly #replica: Replica;
  readonly #subscribers: Subscribers;
  readonly #bots: BotRunner;
  #botsPaused = false;

  /** Stores a new room. Refuses with `conflict` if another room has its ID or its code. */
  static async create(
    kit: Kit,
    environment: RoomEnvironment,
    plan: RoomPlan,
    { id = environment.freshId(), quota, dealNow }: NewRoomOptions = {},
  ): Promise<Result<RoomRecord>> {
    const { game, policy } = kit;
    const places = planSeats(plan, policy);
    const record: RoomRecord = {
      ...plan,
      id,
      revision: 1,
      format: ROOM_FORMAT.version,
      game: game.id,
      version: game.version,
      options: game.options.parse(plan.options),
      places,
      tally: places.map(() => 0),
      ...(policy.start === "by-host" && { awaitsStart: true }),
    };
    const started = dealNow && record.awaitsStart ? start(record, policy) : accept(record);
    if (!started.ok) return started;
    const change = dealIfReady(
      withPresence(started.value, { connected: [], onScreen: [] }, environment),
      game,
      environment,
    );
    return commitNewRoom(change, kit, environment, quota);
  }

  constructor(kit: Kit, environment: RoomEnvironment, record: RoomRecord) {
    this.#kit = kit;
    this.#environment = environment;
    this.#bots = new BotRunner(kit, environment, (turn, decision) => this.#playBot(turn, decision));
    this.#subscribers = new Subscribers(kit, environment);
    this.#replica = new Replica(record, environment, {
      changed: (room, before) => {
        this.#subscribers.showChange(room, before);
        this.#runBots();
      },
      deleted: () => {
        this.#bots.stop();
        this.#subscribers.sendAll({ type: "no-seat" });
      },
    });
  }

  get record(): RoomRecord {
    return this.#replica.record;
  }

  /**
   * Sends a device a snapshot now and after every change. One that holds several seats sees
   * nobody's secrets until it asks to `look`. One that holds none is a watcher: it gets the public
   * view, and its requests are refused. The caller decides who may connect, but the room checks a
   * watcher's `pass` itself.
   */
  connect(
    held: readonly Seat[],
    send: Send,
    client: Pick<Subscriber, "quota" | "key" | "pass"> = {},
  ): Connection {
    const subscriber = this.#subscribers.add(this.record, held, send, client);
    this.#runBots();
    void this.updatePresence();
    return {
      request: async (request) => {
        const { id } = request;
        const answer = await this.#answer(subscriber, request);
        send(
          answer.ok ? { type: "accepted", id } : { type: "refused", id, refusal: answer.refusal },
        );
      },
      close: () => {
        this.#subscribers.remove(subscriber);
        this.#runBots();
        void this.updatePresence();
      },
    };
  }

  join(pass: Pass, guest: Person, quota?: RoomQuota): Promise<Result<RoomRecord>> {
    const { game, policy } = this.#kit;
    return this.#commit((room) => {
      const joined = join(room, pass, guest, policy);
      if (!joined.ok) return joined;
      return accept(dealIfReady(this.#withPresence(joined.value), game, this.#environment));
    }, quota);
  }

  /** Makes a change that the server has decided on, and that no seat has asked for. */
  amend(change: Amendment): Promise<Result<RoomRecord>> {
    const kit = this.#kit;
    return this.#commit((room) => {
      const changed = change(room, kit);
      return changed.ok ? accept(dealIfReady(changed.value, kit.game, this.#environment)) : changed;
    });
  }

  /** For a page that shows something other than its table, and for a server that is stopping. */
  pauseBots(paused: boolean): void {
    this.#botsPaused = paused;
    this.#runBots();
  }

  /** Stores who is away and whether the code has expired, as every other change also does. */
  async updatePresence(): Promise<void> {
    await this.#commit((room) => accept({ room }));
  }

  /** Reads what another tab or server may have stored. */
  refresh(): Promise<Result<void>> {
    return this.#replica.enqueue(() => this.#replica.reload());
  }

  /** Tells the room that the store has this revision. It reloads only if it is behind. */
  catchUp(revision: number): Promise<void> {
    return this.#replica.catchUp(revision);
  }

  /** Call regularly. It expires codes, and retries what failed while the store was down. */
  async runDueWork(): Promise<void> {
    await this.#replica.catchUp();
    if (this.#withPresence(this.record) !== this.record) await this.updatePresence();
    this.#runBots();
  }

  /** Resolves once every change asked for so far is stored or refused. */
  settled(): Promise<void> {
    return this.#replica.settled();
  }

  /** Resolves once the room has settled, and a Relaxed table's bots have no more moves to make. */
  async idle(): Promise<void> {
    await this.settled();
    if (!isRelaxed(this.record)) return;
    await this.#bots.stopped();
    await this.settled();
  }

  #answer(asker: Subscriber, request: RoomRequest): Result<unknown> | Promise<Result<unknown>> {
    if (asker.role === "watcher") return refuse("only-watching");
    if (request.type === "look") return this.#subscribers.look(asker, this.record, request.seat);
    if (request.type === "visibility") {
      this.#subscribers.setHidden(asker, request.hidden);
      return this.#commit((room) => accept({ room }));
    }
    return this.#commit(
      (room) => applyRequest(room, request, asker.viewer, this.#kit, this.#environment),
      asker.quota,
    );
  }

  #commit(propose: Propose, quota?: RoomQuota): Promise<Result<RoomRecord>> {
    const withPresenceFirst: Propose = (room) => propose(this.#withPresence(room));
    return commitChange(this.#replica, withPresenceFirst, this.#kit, this.#environment, quota);
  }

  #withPresence(room: RoomRecord): RoomRecord {
    const here = this.#subscribers;
    const { cluster } = this.#environment;
    const watched = room.watch ? withWatchers(room, here.watchPasses, cluster) : room;
    return withPresence(watched, here.seats, this.#environment);
  }

  /** At a Live table, bots play only while a player is there to see it. */
  #runBots(): void {
    const room = this.record;
    const { hasPlayers } = this.#subscribers;
    if (this.#botsPaused || !(hasPlayers || areBotsDue(room, this.#kit))) this.#bots.stop();
    else this.#bots.follow(room, { isWatched: hasPlayers || isAnyoneConnected(room) });
  }

  #playBot(turn: BotTurn, decision: Decision<unknown>): Promise<Result<unknown>> {
    const id = this.#environment.freshId();
    return this.#commit(
      (room) => playBotMove(room, turn, { ...decision, id }, this.#kit, this.#environment),
      { charge: (change, before) => this.#chargeForBot(change, before) },
    );
  }

  /** Someone at the table pays for a bot's move. If nobody's quota allows it, the bots wait. */
  async #chargeForBot(change: Change, before?: RoomRecord): Promise<Result<unknown>> {
    const charged = await this.#subscribers.chargeAnyone(change, before);
    if (!charged.ok) {
      this.#bots.stop();
      this.#subscribers.sendAll({ type: "refused", refusal: charged.refusal });
    }
    return charged;
  }
}

/** Whether a player or a watcher is connected, perhaps to another server. */
function isAnyoneConnected({ places, watch }: RoomRecord): boolean {
  const isPresent = (place: Place): boolean =>
    place.kind === "person" && place.awaySince === undefined;
  return places.some(isPresent) || (watch?.watchers.some(({ via }) => via) ?? false);
}
