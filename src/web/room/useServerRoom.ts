import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { RoomClient, type RoomControls, type RoomState } from "#engine/room/client.ts";
import type { ServerMessage, Ticket } from "#engine/room/messages.ts";
import { forgetSeat, updateSeat } from "../saved/seats.ts";
import { ServerConnection } from "./server-connection.ts";

export interface ServerRoomHandle<View, Move> {
  /** "missing" if the server knows no such seat. */
  readonly state: RoomState<View>;
  readonly controls: RoomControls<Move>;
}

/** A seat in a room on the server. Give the component a `key` if its ticket can change. */
export function useServerRoom<View, Move>(ticket: Ticket): ServerRoomHandle<View, Move> {
  const { room, seat, token } = ticket;
  const connection = useRef<ServerConnection>(undefined);
  const [client] = useState(
    () => new RoomClient<View, Move>((request) => connection.current?.send(request)),
  );

  useEffect(() => {
    const opened = new ServerConnection(
      { room, token },
      {
        disconnected: () => client.disconnected(),
        receive(message: ServerMessage): void {
          if (message.type === "snapshot") updateSeat({ room, seat }, message.snapshot);
          if (message.type === "no-seat") {
            forgetSeat({ room, seat });
            opened.close();
          }
          client.receive(message as ServerMessage<View>);
        },
      },
    );
    connection.current = opened;
    return () => opened.close();
  }, [client, room, seat, token]);

  return { state: useSyncExternalStore(client.subscribe, client.getState), controls: client };
}
