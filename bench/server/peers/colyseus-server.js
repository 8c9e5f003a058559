import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { hintFor, isGuess } from "./game.js";

/** By default Colyseus sends changes every 50 ms. Tuned, it sends each at once. */
const isTuned = process.argv.includes("--tuned");
const State = schema({ moves: t.number(), last: t.number(), hint: t.number() }, "State");
const drawSecret = () => 1 + Math.floor(Math.random() * 100);

class GuessRoom extends Room {
  maxClients = 2;
  secret = drawSecret();
  seats = [];

  onCreate() {
    this.state = new State({ moves: 0, last: 0, hint: 0 });
    this.onMessage("guess", (client, guess) => {
      const { state } = this;
      if (this.seats[state.moves % 2] !== client.sessionId || !isGuess(guess)) return;
      state.moves++;
      state.last = guess;
      state.hint = hintFor(this.secret, guess);
      if (state.hint === 0) this.secret = drawSecret();
      if (isTuned) this.broadcastPatch();
    });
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
