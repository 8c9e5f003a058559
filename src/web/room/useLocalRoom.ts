import { useEffect, useMemo, useSyncExternalStore } from "react";
import type { Journal } from "#engine/journal.ts";
import type { Kit } from "#engine/kit.ts";
import { RoomClient, type RoomControls, type RoomState } from "#engine/room/client.ts";
import type { ServerMessage } from "#engine/room/messages.ts";
import type { RoomPlan } from "#engine/room/record.ts";
import { LocalRoom } from "./local-room.ts";

export interface LocalRoomHandle<Options, View, Move> {
  /** "missing" until a game has begun in this browser. */
  readonly state: RoomState<View>;
  readonly controls: RoomControls<Move>;
  /** Replaces the saved room, so ask first if its game is unfinished. */
  readonly begin: (plan: RoomPlan<Options>) => Promise<void>;
  /** The current game from its deal onwards. Nothing, if any of it has been lost. */
  readonly journal: () => Promise<Journal | undefined>;
}

interface LocalRoomOptions {
  /** Set while the table is out of sight, so that no move is made unseen. */
  readonly botsPaused?: boolean;
}

/** A room that runs in this browser, and is saved there. `kit` must be the same on every render. */
export function useLocalRoom<Options, View, Move>(
  kit: Kit<Options, View, Move>,
  { botsPaused = false }: LocalRoomOptions = {},
): LocalRoomHandle<Options, View, Move> {
  const { client, room, begin, journal } = useMemo(() => connectLocalRoom(kit), [kit]);

  useEffect(() => room.pauseBots(botsPaused), [room, botsPaused]);
  useEffect(() => {
    room.attach();
    return () => room.detach();
  }, [room]);

  const state = useSyncExternalStore(client.subscribe, client.getState);
  return { state, controls: client, begin, journal };
}

function connectLocalRoom<Options, View, Move>(
  kit: Kit<Options, View, Move>,
): { client: RoomClient<View, Move>; room: LocalRoom } & Pick<LocalRoom, "begin" | "journal"> {
  const client: RoomClient<View, Move> = new RoomClient((request) => room.request(request));
  const room = new LocalRoom(kit, (message) => client.receive(message as ServerMessage<View>));
  return { client, room, begin: (plan) => room.begin(plan), journal: () => room.journal() };
}
