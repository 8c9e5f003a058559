import type { Decision } from "../bot.ts";
import type { Millis, Seat } from "../game.ts";
import type { Kit } from "../kit.ts";
import { Random } from "../random.ts";
import type { Result } from "../result.ts";
import type { Table } from "../table.ts";
import type { RoomEnvironment } from "./environment.ts";
import { seatsToMove } from "./play.ts";
import type { RoomRecord } from "./record.ts";
import { botAt } from "./stand-ins.ts";

const RETRY_AFTER: Millis = 2000;

/** A move that a bot has to make. */
export interface BotTurn {
  readonly table: Table;
  readonly seat: Seat;
  readonly bot: string;
  readonly maker?: string;
}

type Submit = (turn: BotTurn, decision: Decision<unknown>) => Promise<Result<unknown>>;

/** Plays a room's bots, one move at a time, and stops one whose move is no longer wanted. */
export class BotRunner {
  readonly #kit: Kit;
  readonly #environment: RoomEnvironment;
  readonly #submit: Submit;
  #thinking?: { readonly turnId: string; readonly control: AbortController };

  constructor(kit: Kit, environment: RoomEnvironment, submit: Submit) {
    this.#kit = kit;
    this.#environment = environment;
    this.#submit = submit;
  }

  /** Call after every change to the room. */
  follow(room: RoomRecord): void {
    const turn = this.#nextTurn(room);
    const turnId = turn && `${turn.table.id} ${turn.seat} ${turn.table.since[turn.seat]}`;
    if (turnId === this.#thinking?.turnId) return;
    this.stop();
    if (!turn || !turnId) return;
    this.#thinking = { turnId, control: new AbortController() };
    void this.#playUntilDone(turn, this.#thinking.control.signal);
  }

  stop(): void {
    this.#thinking?.control.abort();
    this.#thinking = undefined;
  }

  #nextTurn(room: RoomRecord): BotTurn | undefined {
    const { table } = room;
    if (!table) return undefined;
    for (const seat of seatsToMove(room, this.#kit.game)) {
      const bot = botAt(room, seat, this.#kit.policy);
      if (bot !== undefined) return { table, seat, bot, maker: room.maker };
    }
    return undefined;
  }

  /** An accepted move changes the room, and so stops this loop through `follow`. */
  async #playUntilDone(turn: BotTurn, stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      try {
        await this.#play(turn, stop);
      } catch (error) {
        if (stop.aborted) return;
        this.#environment.report(error);
        await this.#environment.wait(RETRY_AFTER, stop);
      }
    }
  }

  async #play(turn: BotTurn, stop: AbortSignal): Promise<void> {
    const { standIn } = this.#kit.policy;
    // A stored room may name a bot that the game no longer has.
    const bot = this.#kit.bot?.(turn.bot) ?? (standIn && this.#kit.bot?.(standIn.bot));
    if (!bot) throw new Error(`${this.#kit.game.id} has no bot named ${turn.bot}`);
    const view = this.#kit.game.view(turn.table.state, turn.seat);
    const paused = this.#environment.wait(this.#kit.botPause?.(view) ?? 0, stop);
    const random = new Random({ seed: this.#environment.freshSeed() });
    const context = { table: turn.table.id, sequence: turn.table.sequence, maker: turn.maker };
    const decision = await bot(view, random, stop, context);
    await paused;
    if (stop.aborted) return;
    const answer = await this.#submit(turn, decision);
    if (!answer.ok && !stop.aborted)
      throw new Error(`The move of ${turn.bot} was refused: ${answer.refusal.code}`);
  }
}
