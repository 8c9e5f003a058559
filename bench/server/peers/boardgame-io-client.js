import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { boardgameIoGame as game } from "./game.js";

const socketOpts = { transports: ["websocket"], forceNew: true, reconnection: false };

export async function seatPlayers(server, listeners) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: listeners.length });
  const seats = [];
  for (const [seat, hear] of listeners.entries()) {
    const playerID = `${seat}`;
    const joined = await lobby.joinMatch(game.name, matchID, { playerID, playerName: "Ann" });
    const client = Client({
      game,
      matchID,
      playerID,
      credentials: joined.playerCredentials,
      debug: false,
      multiplayer: SocketIO({ server, socketOpts }),
    });
    client.subscribe((state) => state && hear(state.G.moves));
    client.start();
    seats.push({ guess: (number) => client.moves.guess(number), close: () => client.stop() });
  }
  return seats;
}
