import { Client } from "@colyseus/sdk";

export async function seatPlayers(url, listeners) {
  const seats = [];
  let id;
  for (const hear of listeners) {
    const client = new Client(url);
    const room = await (id ? client.joinById(id) : client.create("guess"));
    id = room.roomId;
    room.reconnection.enabled = false;
    room.onStateChange((state) => hear(state.moves));
    seats.push({ guess: (number) => room.send("guess", number), close: () => void room.leave() });
  }
  return seats;
}
