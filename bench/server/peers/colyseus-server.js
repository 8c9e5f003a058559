import { parseArgs } from "node:util";
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { hintFor, isGuess } from "./game.js";

const { values: flags } = parseArgs({
  options: {
    /** By default Colyseus sends changes every 50 ms. Tuned, it sends each at once. */
    tuned: { type: "boolean" },
    /** With a folder, each move is saved there before anyone is shown it. */
    data: { type: "string" },
    batching: { type: "string" },
  },
});
const save =
  flags.data &&
  (await import("./saved-moves.js")).openSavedMoves(flags.data, JSON.parse(flags.batching));
const State = schema({ moves: t.number(), last: t.number(), hint: t.number() }, "State");
const drawSecret = () => 1 + Math.floor(Math.random() * 100);

class GuessRoom extends Room {
  maxClients = 2;
  secret = drawSecret();
  seats = [];
  isSaving = false;

  onCreate() {
    this.state = new State({ moves: 0, last: 0, hint: 0 });
    this.onMessage("guess", (client, guess) => {
      const { moves } = this.state;
      if (this.isSaving || this.seats[moves % 2] !== client.sessionId || !isGuess(guess)) return;
      const hint = hintFor(this.secret, guess);
      if (hint === 0) this.secret = drawSecret();
      if (!save) return this.show(guess, hint);
      this.isSaving = true;
      save([this.roomId, moves + 1, guess, this.secret], () => this.show(guess, hint));
    });
  }

  show(guess, hint) {
    const { state } = this;
    this.isSaving = false;
    state.moves++;
    state.last = guess;
    state.hint = hint;
    if (flags.tuned) this.broadcastPatch();
  }

  onJoin(client) {
    this.seats.push(client.sessionId);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("guess", GuessRoom);
await server.listen(0, "127.0.0.1");
console.log(`ready at http://localhost:${transport.server.address().port}`);
