import { type ReactNode, useState } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import { Loading } from "#web/frame/Loading.tsx";
import { useServerRoom } from "#web/room/useServerRoom.ts";
import { findSeat, type HeldSeat } from "#web/saved/seats.ts";
import { useDelayPassed } from "#web/useDelayPassed.ts";
import type { Move, View } from "../rules/game.ts";
import { useText } from "../text/text.ts";
import { Gameplay } from "./play/Gameplay.tsx";
import { Shutout } from "./Shutout.tsx";
import { HostRoomSetup } from "./setup/HostSetup.tsx";
import { Toy } from "./Toy.tsx";
import { useExits } from "./useExits.ts";

const OPENING_PATIENCE: Millis = 4000;

/** Whichever screen a seat's room calls for. */
export function SeatScreen({ room, seat }: { room: string; seat: Seat }): ReactNode {
  const [held] = useState(() => findSeat(room, seat));
  return held ? <Seated held={held} /> : <NoRoom because="missing" />;
}

function Seated({ held }: { readonly held: HeldSeat }): ReactNode {
  const { state, controls } = useServerRoom<View, Move>(held);
  const exits = useExits(held, state.status === "open" ? state.snapshot : undefined, controls);
  if (state.status === "missing") return <NoRoom because="missing" />;
  if (state.status === "opening") return <Opening />;

  const { snapshot, online } = state;
  const own = snapshot.places[held.seat];
  if (own?.kind === "left") {
    if (own.sentAway) return <NoRoom because="sentAway" />;
    // Unless this tab is on its way out, another tab on the same seat has left.
    return exits.leaving ? <Opening /> : <NoRoom because="missing" />;
  }
  if (snapshot.awaitsStart && held.seat === 0) {
    return <HostRoomSetup {...{ snapshot, online, exits }} start={controls.start} />;
  }
  return <Gameplay seat={held.seat} {...{ snapshot, online, controls, exits }} />;
}

function Opening(): ReactNode {
  if (useDelayPassed(OPENING_PATIENCE)) return <NoRoom because="unreachable" />;
  return (
    <Toy>
      <Loading />
    </Toy>
  );
}

function NoRoom({
  because,
}: {
  readonly because: "missing" | "sentAway" | "unreachable";
}): ReactNode {
  const t = useText();
  return <Shutout title={t(`${because}.title`)} body={t(`${because}.body`)} />;
}
