import { vi } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { RoomClient } from "#engine/room/client.ts";
import { ServerConnection } from "#web/room/server-connection.ts";

vi.stubGlobal("document", new EventTarget());

/** A tab that plays Number Warmer through the page's own client and socket, game after game. */
export class Player {
  accepted = 0;
  /** How often its socket has been lost. */
  drops = 0;
  #moveAudit;
  #random;
  #connection;
  #client = new RoomClient((request) => this.#connection.send(request));
  #playing;
  #isPlaying = false;

  constructor({ url }, ticket, moveAudit, seed) {
    this.ticket = ticket;
    this.#moveAudit = moveAudit;
    this.#random = new Random({ seed: hashText(seed) });
    vi.stubGlobal("location", { origin: url });
    this.#connection = new ServerConnection(ticket, {
      receive: (message) => {
        if (message.snapshot?.table) moveAudit.shown(message.snapshot.table);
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
  }

  async #play() {
    while (this.#isPlaying) {
      await Bun.sleep(40 + this.#random.below(60));
      const table = this.#client.getState().snapshot?.table;
      if (table?.outcome) await this.#client.again();
      else if (table?.waitingFor.includes(this.ticket.seat)) await this.#guess(table);
    }
    this.#playing = undefined;
  }

  async #guess({ id, sequence }) {
    const guess = 1 + this.#random.below(100);
    const { ok, refusal } = await this.#client.play({ guess });
    const move = { table: id, sequence: sequence + 1, seat: this.ticket.seat, guess };
    this.#moveAudit.answered(move, ok ? "accepted" : refusal.code);
    if (ok) this.accepted++;
  }
}
