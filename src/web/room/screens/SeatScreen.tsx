import { type ComponentType, type ReactNode, useState } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { findSeat, forgetSeat, type HeldSeat } from "../../saved/seats.ts";
import { useServerRoom } from "../useServerRoom.ts";
import { Connecting, NoRoom } from "./NoRoom.tsx";
import type { RoomTheme } from "./theme.ts";

/** If the server has not answered by then, the player leaves the screen but keeps the seat. */
const LEAVING_TIMEOUT: Millis = 1500;

/** What a game's own screen is given, for as long as the player has a seat in its room. */
export interface RoomProps<View, Move> {
  readonly held: HeldSeat;
  readonly snapshot: Snapshot<View>;
  /** False while the connection is down. Requests then wait for it to come back. */
  readonly online: boolean;
  readonly controls: RoomControls<Move>;
  /** Gives up the seat. Go to another screen once it resolves. */
  readonly leave: () => Promise<void>;
}

interface Props<View, Move> {
  readonly theme: RoomTheme;
  readonly Room: ComponentType<RoomProps<View, Move>>;
}

/** What a seat's address shows: the game's room, or why not. A new address needs a new `key`. */
export function SeatScreen<View, Move>({
  room,
  seat,
  ...props
}: Props<View, Move> & { readonly room: string; readonly seat: Seat }): ReactNode {
  const [held] = useState(() => findSeat(room, seat));
  return held ? <Seated held={held} {...props} /> : <NoSeat theme={props.theme} why="noSeat" />;
}

function Seated<View, Move>({
  theme,
  Room,
  held,
}: Props<View, Move> & { readonly held: HeldSeat }): ReactNode {
  const { state, controls } = useServerRoom<View, Move>(held);
  const [isLeaving, setIsLeaving] = useState(false);

  async function leave(): Promise<void> {
    setIsLeaving(true);
    const left = controls.leave().then((answer) => answer.ok && forgetSeat(held));
    await Promise.race([left, new Promise((resolve) => setTimeout(resolve, LEAVING_TIMEOUT))]);
  }

  if (state.status === "opening") return <Connecting theme={theme} />;
  if (state.status === "open") {
    const { snapshot, online } = state;
    const own = snapshot.places[snapshot.seat ?? held.seat];
    if (own?.kind !== "left") return <Room {...{ held, snapshot, online, controls, leave }} />;
    if (own.sentAway) return <NoSeat theme={theme} why="sentAway" />;
  }
  // The seat may also have been given up in another tab, or taken away by the host.
  return isLeaving ? <theme.Loading /> : <NoSeat theme={theme} why="noSeat" />;
}

function NoSeat({ theme, why }: { theme: RoomTheme; why: "noSeat" | "sentAway" }): ReactNode {
  const t = theme.useText();
  return <NoRoom theme={theme} title={t.room(`${why}.title`)} reason={t.room(`${why}.reason`)} />;
}
