import type { Seat } from "../game.ts";
import { freshId } from "../random.ts";
import { accept, type Result, refuse } from "../result.ts";
import type { RoomRequest, ServerMessage } from "./messages.ts";
import type { SeatedBot } from "./record.ts";
import { keptTable, type Snapshot } from "./snapshot.ts";

export type RoomState<View> =
  | { readonly status: "opening" }
  | { readonly status: "missing" }
  | { readonly status: "open"; readonly online: boolean; readonly snapshot: Snapshot<View> };

/** What a screen can ask of a room. */
export type RoomControls<Move> = Omit<
  RoomClient<unknown, Move>,
  "getState" | "receive" | "disconnected"
>;

/** Moves that a screen may show before the room has answered them, oldest first. */
export interface MovesAhead<View, Move> {
  /** The view that the first was made against. A later one may already hold its outcome. */
  readonly view: View;
  readonly moves: readonly Move[];
}

/** Resolves with the room's answer, and never rejects. */
type Answer = Promise<Result<void>>;

interface Pending<Move> {
  readonly make: (id: string) => RoomRequest;
  readonly answer: (result: Result<void>) => void;
  /** Fixed when it reaches the front of the queue, so that every resend is the same message. */
  request?: RoomRequest;
  /** The move, if it was played ahead. */
  readonly ahead?: Move;
}

/**
 * A player's end of a room. It queues requests, so that two quick taps both count, and sends one
 * again after a reconnection if it was not answered. Its owner passes the messages in and out.
 */
export class RoomClient<View, Move> {
  readonly #send: (request: RoomRequest) => void;
  readonly #listeners = new Set<() => void>();
  #queue: Pending<Move>[] = [];
  #state: RoomState<View> = { status: "opening" };
  #ahead?: MovesAhead<View, Move>;

  constructor(send: (request: RoomRequest) => void) {
    this.#send = send;
  }

  readonly getState = (): RoomState<View> => this.#state;

  /** Nothing is ahead once the connection has dropped, since its moves may never arrive. */
  readonly getAhead = (): MovesAhead<View, Move> | undefined => this.#ahead;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Plays for the seat being looked at, or for another that this device holds. */
  readonly play = (move: Move, seat = this.#snapshot?.seat): Answer =>
    this.#ask(this.#moveRequest(move, seat));

  /**
   * Plays a move that the screen shows at once. Each builds on those before it, so when one is
   * refused, those still waiting are not sent, and get the same refusal.
   */
  readonly playAhead = (move: Move, seat = this.#snapshot?.seat): Answer => {
    const isFirst = this.#queue.every(({ ahead }) => ahead === undefined);
    const answer = this.#ask(this.#moveRequest(move, seat), move);
    if (this.#online && (isFirst || this.#ahead)) this.#showAhead(this.#ahead?.view);
    return answer;
  };

  /** Shows one held seat's secrets, or nobody's. */
  readonly look = (seat: Seat | undefined): Answer =>
    this.#ask((id) => ({ type: "look", id, seat }));

  readonly start = (): Answer => this.#ask((id) => ({ type: "start", id }));
  readonly leave = (): Answer => this.#ask((id) => ({ type: "leave", id }));
  readonly again = (): Answer => this.#askOfTable("again");
  readonly decline = (): Answer => this.#askOfTable("decline");
  readonly react = (code: string): Answer => this.#ask((id) => ({ type: "react", id, code }));

  /** Lets a bot play one's own seat, or that of someone who has kept the others waiting. */
  readonly standIn = (seat: Seat): Answer => this.#ask((id) => ({ type: "stand-in", id, seat }));
  readonly back = (): Answer => this.#ask((id) => ({ type: "back", id }));

  /** Dismisses the recap as far as that entry, on all of the player's devices. */
  readonly readRecap = (sequence: number): Answer => {
    const table = this.#tableId;
    return this.#ask((id) => ({ type: "read-recap", id, table, sequence }));
  };

  // The rest are for the host, where the game's policy allows them.
  readonly sendAway = (): Answer => this.#ask((id) => ({ type: "send-away", id }));
  readonly setSwitch = (name: string, on: boolean): Answer =>
    this.#ask((id) => ({ type: "switch", id, name, on }));
  readonly seatBot = (seat: Seat, { name, bot, avatar }: Omit<SeatedBot, "kind">): Answer =>
    this.#ask((id) => ({ type: "seat-bot", id, seat, name, bot, avatar }));
  readonly clearSeat = (seat: Seat, name: string): Answer =>
    this.#ask((id) => ({ type: "clear-seat", id, seat, name }));

  receive(message: ServerMessage<View>): void {
    switch (message.type) {
      case "snapshot": {
        const unanswered = !this.#online && this.#queue[0]?.request;
        this.#setState({ status: "open", online: true, snapshot: message.snapshot });
        if (unanswered) this.#send(unanswered);
        break;
      }
      case "accepted":
        this.#settle(message.id, accept(undefined));
        break;
      case "refused": {
        // The first copy of a repeated request got through: only its answer was lost.
        const { id, refusal } = message;
        this.#settle(id, refusal.code === "repeated" ? accept(undefined) : { ok: false, refusal });
        break;
      }
      case "no-seat":
        this.#ahead = undefined;
        this.#setState({ status: "missing" });
        for (const pending of this.#queue.splice(0)) pending.answer(refuse("not-your-seat"));
        break;
    }
  }

  /** The connection has dropped. The next snapshot shows that it is back. */
  disconnected(): void {
    this.#ahead = undefined;
    if (this.#state.status === "open") this.#setState({ ...this.#state, online: false });
  }

  get #online(): boolean {
    return this.#state.status === "open" && this.#state.online;
  }

  get #snapshot(): Snapshot<View> | undefined {
    return this.#state.status === "open" ? this.#state.snapshot : undefined;
  }

  get #tableId(): string {
    return this.#snapshot?.table?.id ?? "none";
  }

  /** Asks about the game that the player is looking at, which may be the previous one. */
  #askOfTable(type: "again" | "decline"): Answer {
    const table = (this.#snapshot && keptTable(this.#snapshot)?.id) ?? this.#tableId;
    return this.#ask((id) => ({ type, id, table }));
  }

  #moveRequest(move: Move, seat: Seat | undefined): Pending<Move>["make"] {
    const table = this.#tableId;
    return (id) => {
      const sequence = this.#snapshot?.table?.sequence ?? 0;
      return { type: "move", id, table, sequence, seat, move };
    };
  }

  #ask(make: Pending<Move>["make"], ahead?: Move): Answer {
    if (this.#state.status === "missing") return Promise.resolve(refuse("not-your-seat"));
    return new Promise((answer) => {
      if (this.#queue.push({ make, answer, ahead }) === 1) this.#sendFront();
    });
  }

  #sendFront(): void {
    const [front] = this.#queue;
    if (!front) return;
    front.request = front.make(freshId());
    if (this.#online) this.#send(front.request);
  }

  #settle(id: string | undefined, result: Result<void>): void {
    const [front, ...rest] = this.#queue;
    if (!front || id === undefined || front.request?.id !== id) return;
    const spoilsRest = !result.ok && front.ahead !== undefined;
    const withdrawn = rest.filter(({ ahead }) => spoilsRest && ahead !== undefined);
    this.#queue = rest.filter((pending) => !withdrawn.includes(pending));
    for (const { answer } of [front, ...withdrawn]) answer(result);
    if (this.#ahead) this.#showAhead();
    this.#sendFront();
  }

  #showAhead(view = this.#snapshot?.table?.view): void {
    const moves = this.#queue.flatMap(({ ahead }) => (ahead === undefined ? [] : [ahead]));
    this.#ahead = view !== undefined && moves.length > 0 ? { view, moves } : undefined;
    this.#notify();
  }

  #setState(state: RoomState<View>): void {
    this.#state = state;
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
