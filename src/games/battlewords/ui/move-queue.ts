import type { Result } from "#engine/result.ts";
import { makeObservable } from "#web/state/observable.ts";
import { isSameCell } from "../rules/board.ts";
import type { Move } from "../rules/moves.ts";

/** A move is `needless` if an earlier one has done its work or has ended the game. */
type Settlement = Result<void> | "needless" | "taken-back";

/** What a move is refused with when the one before it has made it needless. */
const OVERTAKEN = ["already-revealed", "already-solved", "no-such-ring", "game-over"];

interface Entry {
  readonly move: Move;
  readonly settle: (settlement: Settlement) => void;
}

/**
 * The moves that have no answer yet, in order. Only the first has been handed to the room, which
 * sends it again after a lost connection. The others are still here, so they can be taken back.
 */
export class MoveQueue {
  readonly #send: (move: Move) => Promise<Result<void>>;
  readonly #entries: Entry[] = [];
  readonly moves = makeObservable<readonly Move[]>([]);

  constructor(send: (move: Move) => Promise<Result<void>>) {
    this.#send = send;
  }

  add(move: Move): Promise<Settlement> {
    const last = this.#entries.at(-1);
    if (last && addsNothing(move, this.moves.get())) return Promise.resolve("needless");
    return new Promise((settle) => {
      this.#entries.push({ move, settle });
      this.#publish();
      if (!last) void this.#sendAll();
    });
  }

  /** Takes back the last move, unless it may already have reached the server. */
  readonly takeBack = (): void => {
    if (this.#entries.length < 2) return;
    this.#entries.pop()?.settle("taken-back");
    this.#publish();
  };

  async #sendAll(): Promise<void> {
    for (let hasWaited = false; this.#entries[0]; hasWaited = true) {
      const { move, settle } = this.#entries[0];
      const answer = await this.#send(move);
      const isNeedless = hasWaited && !answer.ok && OVERTAKEN.includes(answer.refusal.code);
      this.#entries.shift();
      this.#publish();
      settle(isNeedless ? "needless" : answer);
    }
  }

  #publish(): void {
    this.moves.set(this.#entries.map(({ move }) => move));
  }
}

/** A player who gets no answer taps again, and that must not count as another move. */
function addsNothing(move: Move, queued: readonly Move[]): boolean {
  const last = queued.at(-1);
  switch (move.type) {
    case "reveal":
      return queued.some((each) => each.type === "reveal" && isSameCell(each.cell, move.cell));
    case "guess":
      return move.text.trim() === "" || (last?.type === "guess" && last.text === move.text);
    case "choose":
      return last?.type === "choose" && last.ring === move.ring;
    case "give-up":
      return last?.type === "give-up";
    case "hint":
      return false;
  }
}
