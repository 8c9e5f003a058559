import { useCallback, useEffect, useRef } from "react";
import { SECOND } from "#engine/durations.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Ticket } from "#engine/room/messages.ts";
import type { TablePreview, TableSnapshot } from "#engine/room/snapshot.ts";
import { useServerRoom } from "#web/room/useServerRoom.ts";
import { useDelayPassed } from "#web/state/useDelayPassed.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import { useTable } from "./clock.tsx";
import type { Connection } from "./useMoves.ts";

/** A socket that has not opened by then is treated as a lost connection. */
const SLOW_TO_OPEN = 3 * SECOND;

interface ServerGame {
  readonly table?: TableSnapshot<View>;
  readonly play: RoomControls<Move>["play"];
  readonly connection: Connection;
  /** The server knows no such seat. */
  readonly isMissing: boolean;
}

/**
 * A game that the server runs. Opening its socket takes two round trips, so until then the board is
 * the `preview` that came with the ticket, and moves wait their turn.
 */
export function useServerGame(ticket: Ticket, preview?: TablePreview<View>): ServerGame {
  const { state, controls } = useServerRoom<View, Move>(ticket);
  const isOpening = state.status === "opening";
  const isSlow = useDelayPassed(isOpening ? SLOW_TO_OPEN : undefined);
  const table = useTable(
    state.status === "open" ? state.snapshot : isOpening ? preview : undefined,
  );

  // A move names the table and sequence that the room last sent, so it cannot be made before then.
  const held = useRef<(() => void)[] | undefined>([]);
  useEffect(() => {
    if (isOpening) return;
    for (const release of held.current ?? []) release();
    held.current = undefined;
  }, [isOpening]);
  const play = useCallback(
    async (move: Move) => {
      if (held.current) await new Promise<void>((release) => held.current?.push(release));
      return controls.play(move);
    },
    [controls],
  );

  const isOffline = state.status === "open" ? !state.online : isOpening && isSlow;
  const connection = isOffline ? "offline" : "online";
  return { table, play, connection, isMissing: state.status === "missing" };
}
