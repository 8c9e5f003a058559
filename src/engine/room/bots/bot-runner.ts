import type { Decision } from "../../bot.ts";
import type { Millis } from "../../game.ts";
import type { Kit } from "../../kit.ts";
import { Random } from "../../random.ts";
import type { Result } from "../../result.ts";
import type { RoomEnvironment } from "../environment.ts";
import type { RoomRecord } from "../record.ts";
import { type BotTurn, nextBotTurn } from "./bot-turns.ts";

const RETRY_AFTER: Millis = 2000;

type Submit = (turn: BotTurn, decision: Decision<unknown>) => Promise<Result<unknown>>;

interface Task {
  readonly room: RoomRecord;
  readonly turn: BotTurn;
  /** A bot pauses before its move only if somebody may be following the game. */
  readonly isWatched: boolean;
}

/** Plays a room's bots, one move at a time, and stops one whose move is no longer wanted. */
export class BotRunner {
  readonly #kit: Kit;
  readonly #environment: RoomEnvironment;
  readonly #submit: Submit;
  #thinking?: { readonly turnId: string; readonly control: AbortController };
  readonly #onStop: (() => void)[] = [];

  constructor(kit: Kit, environment: RoomEnvironment, submit: Submit) {
    this.#kit = kit;
    this.#environment = environment;
    this.#submit = submit;
  }

  /** Call after every change to the room. */
  follow(room: RoomRecord, { isWatched }: Pick<Task, "isWatched">): void {
    const turn = nextBotTurn(room, this.#kit);
    if (!turn) {
      this.stop();
      return;
    }
    const turnId = `${turn.table.id} ${turn.seat} ${turn.table.since[turn.seat]}`;
    if (turnId === this.#thinking?.turnId) return;
    this.#thinking?.control.abort();
    this.#thinking = { turnId, control: new AbortController() };
    void this.#playUntilDone({ room, turn, isWatched }, this.#thinking.control.signal);
  }

  stop(): void {
    if (!this.#thinking) return;
    this.#thinking.control.abort();
    this.#thinking = undefined;
    for (const resolve of this.#onStop.splice(0)) resolve();
  }

  /** Resolves once the bots have made their last move for now, or have been stopped. */
  async stopped(): Promise<void> {
    if (this.#thinking) await new Promise<void>((resolve) => this.#onStop.push(resolve));
  }

  /** An accepted move changes the room, and so stops this loop through `follow`. */
  async #playUntilDone(task: Task, stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      try {
        await this.#play(task, stop);
      } catch (error) {
        if (stop.aborted) return;
        this.#environment.report(error);
        await this.#environment.wait(RETRY_AFTER, stop);
      }
    }
  }

  async #play({ room, turn, isWatched }: Task, stop: AbortSignal): Promise<void> {
    const view = this.#kit.game.view(turn.table.state, turn.seat);
    const pause = isWatched ? this.#kit.botPause?.(view, room.pace) : 0;
    const paused = this.#environment.wait(pause ?? 0, stop);
    const decision = await this.#decide(turn, view, room, stop);
    await paused;
    if (stop.aborted) return;
    const answer = await this.#submit(turn, decision);
    if (!answer.ok && !stop.aborted) {
      const mover = turn.kind === "bot" ? turn.bot : "the room";
      throw new Error(`The move of ${mover} was refused: ${answer.refusal.code}`);
    }
  }

  async #decide(
    turn: BotTurn,
    view: unknown,
    { maker }: RoomRecord,
    stop: AbortSignal,
  ): Promise<Decision<unknown>> {
    if (turn.kind === "acknowledgement") return { move: turn.move };
    const { standIn } = this.#kit.policy;
    // A stored room may name a bot that the game no longer has.
    const bot = this.#kit.bot?.(turn.bot) ?? (standIn && this.#kit.bot?.(standIn.bot));
    if (!bot) throw new Error(`${this.#kit.game.id} has no bot named ${turn.bot}`);
    const random = new Random({ seed: this.#environment.freshSeed() });
    return bot(view, random, stop, { table: turn.table.id, sequence: turn.table.sequence, maker });
  }
}
