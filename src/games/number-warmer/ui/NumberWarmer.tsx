import type { ReactNode } from "react";
import { Redirect, Route, Switch } from "wouter";
import { NotFound } from "#web/frame/DeadEnd.tsx";
import { parseInvite } from "#web/room/invitation.ts";
import { AiSetup } from "./ai/AiSetup.tsx";
import { Invited } from "./invite/Invited.tsx";
import { LOBBY } from "./lobby-path.ts";
import { SeatScreen } from "./SeatScreen.tsx";
import { HostSetup } from "./setup/HostSetup.tsx";
import { Lobby } from "./setup/Lobby.tsx";
import { lobbyName } from "./setup/lobby-choices.ts";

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
      <Route path="/join/*?">
        {({ "*": rest = "" }) => <Invited key={rest} link={parseInvite(rest)} />}
      </Route>
      <Route path="/:room/:seat">
        {({ room, seat }) => <SeatScreen key={`${room}/${seat}`} room={room} seat={Number(seat)} />}
      </Route>
      <NotFound />
    </Switch>
  );
}
