import { vi } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { RoomClient } from "#engine/room/client.ts";
import { ServerConnection } from "#web/room/server-connection.ts";

vi.stubGlobal("document", new EventTarget());

/** A tab that plays through the page's own client and socket, game after game. */
export class Player {
  accepted = 0;
  /** How often its socket has been lost. */
  drops = 0;
  #moveAudit;
  #chooseMove;
  #random;
  #connection;
  #client = new RoomClient((request) => this.#connection.send(request));
  #playing;
  #isPlaying = false;
  #closed = Promise.withResolvers();

  constructor({ url }, ticket, { moveAudit, chooseMove, seed }) {
    this.ticket = ticket;
    this.#moveAudit = moveAudit;
    this.#chooseMove = chooseMove;
    this.#random = new Random({ seed: hashText(seed) });
    vi.stubGlobal("location", { origin: url });
    this.#connection = new ServerConnection(ticket, {
      receive: (message) => {
        if (message.snapshot?.table) moveAudit.shown(ticket.seat, message.snapshot.table);
        this.#client.receive(message);
      },
      disconnected: () => {
        if (this.sees) this.drops++;
        this.#client.disconnected();
      },
    });
  }

  /** Its snapshot, while it is online. */
  get sees() {
    const { online, snapshot } = this.#client.getState();
    return online ? snapshot : undefined;
  }

  get isDue() {
    return this.sees?.table.waitingFor.includes(this.ticket.seat);
  }

  get isResting() {
    return this.#playing === undefined;
  }

  start() {
    this.#isPlaying = true;
    this.#playing ??= this.#play();
  }

  /** Stops making moves, but still waits for the answer to the last one. */
  rest() {
    this.#isPlaying = false;
  }

  close() {
    this.rest();
    this.#connection.close();
    this.#closed.resolve({ refusal: { code: "none" } });
  }

  async #play() {
    while (this.#isPlaying) {
      await Bun.sleep(40 + this.#random.below(60));
      const table = this.#client.getState().snapshot?.table;
      if (table?.outcome) await this.#answerTo(this.#client.again());
      else if (table?.waitingFor.includes(this.ticket.seat)) await this.#move(table);
    }
    this.#playing = undefined;
  }

  async #move({ id: table, sequence, view }) {
    const move = this.#chooseMove(view, this.#random);
    const { ok, refusal } = await this.#answerTo(this.#client.play(move));
    const made = { table, sequence, seat: this.ticket.seat, move };
    this.#moveAudit.answered(made, ok ? "accepted" : refusal.code);
    if (ok) this.accepted++;
  }

  #answerTo(request) {
    return Promise.race([request, this.#closed.promise]);
  }
}
