import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Seat } from "#engine/game.ts";
import { Button } from "#web/controls/Button.tsx";
import { DeadEnd } from "#web/frame/DeadEnd.tsx";
import { Loading } from "#web/frame/Loading.tsx";
import { useServerRoom } from "#web/room/useServerRoom.ts";
import { findSeat, type HeldSeat } from "#web/saved/seats.ts";
import type { Move, View } from "../rules/game.ts";
import { LOBBY } from "./lobby-path.ts";
import { Gameplay } from "./play/Gameplay.tsx";
import { nameAt } from "./play/players.ts";
import { HostSetup } from "./setup/HostSetup.tsx";
import { Toy } from "./Toy.tsx";
import { useText } from "./text.ts";
import { useExits } from "./useExits.ts";

/** Whichever screen a seat's room calls for. */
export function SeatScreen({ room, seat }: { room: string; seat: Seat }): ReactNode {
  const [held] = useState(() => findSeat(room, seat));
  return held ? <Seated held={held} /> : <NoSeat />;
}

function Seated({ held }: { readonly held: HeldSeat }): ReactNode {
  const { state, controls } = useServerRoom<View, Move>(held);
  const name = state.status === "open" ? nameAt(state.snapshot, held.seat) : "";
  const exits = useExits(held, name, controls);
  if (state.status === "missing") return <NoSeat />;
  if (state.status === "opening") {
    return (
      <Toy>
        <Loading />
      </Toy>
    );
  }
  const { snapshot, online } = state;
  if (snapshot.awaitsStart && held.seat === 0) {
    return <HostSetup room={{ snapshot, exits, start: controls.start }} />;
  }
  return <Gameplay seat={held.seat} {...{ snapshot, online, controls, exits }} />;
}

function NoSeat(): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  return (
    <DeadEnd title={t("missing.title")} body={t("missing.body")}>
      <Button primary onClick={() => navigate(LOBBY, { replace: true })}>
        {t("toLobby")}
      </Button>
    </DeadEnd>
  );
}
