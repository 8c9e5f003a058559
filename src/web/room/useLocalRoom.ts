import { useEffect, useMemo, useSyncExternalStore } from "react";
import type { Journal } from "#engine/journal.ts";
import type { Kit } from "#engine/kit.ts";
import type { RoomControls, RoomState } from "#engine/room/client.ts";
import type { RoomPlan } from "#engine/room/record.ts";
import { type BeginOptions, LocalRoom } from "./local-room.ts";

export interface LocalRoomHandle<Options, View, Move> {
  /** "missing" until a game has begun in this browser. */
  readonly state: RoomState<View>;
  readonly controls: RoomControls<Move>;
  /** Replaces the saved room, so ask first if its game is unfinished. */
  readonly begin: (plan: RoomPlan<Options>, options?: BeginOptions) => Promise<void>;
  /** The journal of the current game, or `undefined` if any of it has been lost. */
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
  const room = useMemo(() => new LocalRoom<View, Move>(kit), [kit]);
  const { client, begin, journal } = room;

  useEffect(() => room.pauseBots(botsPaused), [room, botsPaused]);
  useEffect(() => {
    room.attach();
    return () => room.detach();
  }, [room]);

  const state = useSyncExternalStore(client.subscribe, client.getState);
  return { state, controls: client, begin, journal };
}
