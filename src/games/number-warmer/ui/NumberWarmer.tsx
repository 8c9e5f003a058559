import type { ReactNode } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";
import { defineLazy } from "#web/frame/lazy.tsx";
import { RoomRoutes } from "#web/room/screens/RoomRoutes.tsx";
import type { RoomProps } from "#web/room/screens/SeatScreen.tsx";
import type { Move, View } from "../rules/game.ts";
import { AiSetup } from "./ai/AiSetup.tsx";
import { RecordScreen } from "./lazy.ts";
import { LOBBY, lobbyName } from "./lobby.ts";
import { Gameplay } from "./play/Gameplay.tsx";
import { useRecordKeeping } from "./record/record-keeping.ts";
import { useExits } from "./room/exits.tsx";
import { roomTheme } from "./room/theme.tsx";
import { HostRoomSetup, HostSetup } from "./setup/HostSetup.tsx";
import { JoinForm } from "./setup/JoinForm.tsx";
import { Lobby } from "./setup/Lobby.tsx";

const tv = defineLazy(async () => (await import("./tv/Tv.tsx")).Tv);

export function NumberWarmer(): ReactNode {
  const [, navigate] = useLocation();
  return (
    <Switch>
      <Route path="/" component={Lobby} />
      <Route path="/host">
        {() => (lobbyName() ? <HostSetup /> : <Redirect to={LOBBY} replace />)}
      </Route>
      <Route path="/ai" component={AiSetup} />
      <Route path="/record">
        <RecordScreen onClose={() => navigate(LOBBY)} />
      </Route>
      <RoomRoutes theme={roomTheme} joinRoute="accept" JoinForm={JoinForm} Room={Room} tv={tv} />
    </Switch>
  );
}

function Room(room: RoomProps<View, Move>): ReactNode {
  const { held, snapshot, online, controls } = room;
  const exits = useExits(room);
  useRecordKeeping(snapshot, held.seat);
  if (snapshot.awaitsStart && held.seat === 0) {
    return <HostRoomSetup {...{ snapshot, online, exits }} start={controls.start} />;
  }
  return <Gameplay seat={held.seat} {...{ snapshot, online, controls, exits }} />;
}
