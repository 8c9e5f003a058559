import type { ReactNode } from "react";
import { Redirect, Route, Switch } from "wouter";
import { defineLazy } from "#web/frame/lazy.tsx";
import { RoomRoutes } from "#web/room/screens/RoomRoutes.tsx";
import type { RoomProps } from "#web/room/screens/SeatScreen.tsx";
import type { Move, View } from "../rules/game.ts";
import { AiSetup } from "./ai/AiSetup.tsx";
import { LOBBY, lobbyName } from "./lobby.ts";
import { Gameplay } from "./play/Gameplay.tsx";
import { useExits } from "./room/exits.tsx";
import { roomTheme } from "./room/theme.tsx";
import { HostRoomSetup, HostSetup } from "./setup/HostSetup.tsx";
import { JoinForm } from "./setup/JoinForm.tsx";
import { Lobby } from "./setup/Lobby.tsx";

const tv = defineLazy(async () => (await import("./tv/Tv.tsx")).Tv);

export function NumberWarmer(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={Lobby} />
      <Route path="/host">
        {() => (lobbyName() ? <HostSetup /> : <Redirect to={LOBBY} replace />)}
      </Route>
      <Route path="/ai">
        {() => (lobbyName() ? <AiSetup /> : <Redirect to={LOBBY} replace />)}
      </Route>
      <RoomRoutes theme={roomTheme} joinRoute="accept" JoinForm={JoinForm} Room={Room} tv={tv} />
    </Switch>
  );
}

function Room(room: RoomProps<View, Move>): ReactNode {
  const { held, snapshot, online, controls } = room;
  const exits = useExits(room);
  if (snapshot.awaitsStart && held.seat === 0) {
    return <HostRoomSetup {...{ snapshot, online, exits }} start={controls.start} />;
  }
  return <Gameplay seat={held.seat} {...{ snapshot, online, controls, exits }} />;
}
