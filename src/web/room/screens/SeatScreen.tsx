import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import { accept, type Result } from "#engine/result.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Ticket } from "#engine/room/messages.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { useTurnAtTable } from "../../player/turns.ts";
import { useTableOnScreen } from "../../push/useTableOnScreen.ts";
import { findSeat, forgetSeat, type HeldSeat, keepSeat } from "../../saved/seats.ts";
import { usePolled } from "../../state/usePolled.ts";
import { Watchable } from "../../watch/ShowOnTv.tsx";
import { callApi } from "../api.ts";
import { useServerRoom } from "../useServerRoom.ts";
import { Connecting, NoRoom } from "./NoRoom.tsx";
import type { RoomTheme } from "./theme.ts";

/** If the server has not answered by then, the player leaves the screen but keeps the seat. */
const LEAVING_TIMEOUT: Millis = 1500;
const RETRY_AFTER: Millis = 3000;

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

type AddressProps<View, Move> = Props<View, Move> & { readonly room: string; readonly seat: Seat };

/** What a seat's address shows: the game's room, or why not. A new address needs a new `key`. */
export function SeatScreen<View, Move>({
  room,
  seat,
  ...props
}: AddressProps<View, Move>): ReactNode {
  const [held, setHeld] = useState(() => findSeat(room, seat));
  if (held) return <Seated held={held} renew={() => setHeld(undefined)} {...props} />;
  return <SeatedByCookie room={room} seat={seat} {...props} />;
}

/** For a browser with no ticket, or one that was refused: the server gives the seat's player one. */
function SeatedByCookie<View, Move>({ room, seat, ...props }: AddressProps<View, Move>): ReactNode {
  const { theme } = props;
  async function fetchTicket(): Promise<Result<HeldSeat>> {
    const answer = await callApi<Ticket>("player", "ticket", { room, seat });
    return answer.ok ? accept(keepSeat(theme.game, answer.value)) : answer;
  }
  const { current, isCutOff } = usePolled(fetchTicket, RETRY_AFTER, () => false);
  if (!current || isCutOff) return <Connecting theme={theme} />;
  if (!current.ok) return <NoSeat theme={theme} why="noSeat" />;
  return <Seated held={current.value} {...props} />;
}

function Seated<View, Move>({
  theme,
  Room,
  held,
  renew,
}: Props<View, Move> & { readonly held: HeldSeat; readonly renew?: () => void }): ReactNode {
  const { state, controls } = useServerRoom<View, Move>(held);
  useTableOnScreen(held.room);
  const [isLeaving, setIsLeaving] = useState(false);
  useTurnAtTable(held, state.status === "open" ? state.snapshot : undefined);

  // The ticket may be that of a device that was unlinked, while the seat is still the player's.
  const mustRenew = state.status === "missing" && !isLeaving && renew !== undefined;
  const onRefused = useEffectEvent(() => renew?.());
  useEffect(() => {
    if (mustRenew) onRefused();
  }, [mustRenew]);

  async function leave(): Promise<void> {
    setIsLeaving(true);
    const left = controls.leave().then((answer) => answer.ok && forgetSeat(held));
    await Promise.race([left, new Promise((resolve) => setTimeout(resolve, LEAVING_TIMEOUT))]);
  }

  if (state.status === "opening" || mustRenew) return <Connecting theme={theme} />;
  if (state.status === "open") {
    const { snapshot, online } = state;
    const own = snapshot.places[snapshot.seat ?? held.seat];
    if (own?.kind !== "left") {
      return (
        <Watchable theme={theme} held={held} watch={snapshot.watch}>
          <Room {...{ held, snapshot, online, controls, leave }} />
        </Watchable>
      );
    }
    if (own.sentAway) return <NoSeat theme={theme} why="sentAway" />;
  }
  // The seat may also have been given up in another tab, or taken away by the host.
  return isLeaving ? <theme.Loading /> : <NoSeat theme={theme} why="noSeat" />;
}

function NoSeat({ theme, why }: { theme: RoomTheme; why: "noSeat" | "sentAway" }): ReactNode {
  const t = theme.useText();
  return <NoRoom theme={theme} title={t.room(`${why}.title`)} reason={t.room(`${why}.reason`)} />;
}
