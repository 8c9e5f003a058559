import { Server } from "boardgame.io/dist/cjs/server.js";
import { boardgameIoGame } from "./game.js";

const server = Server({ games: [boardgameIoGame], origins: [] });
// `run` has no option for the host, but hands `port` to Node's `listen` as it is.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`ready at http://localhost:${appServer.address().port}`);
