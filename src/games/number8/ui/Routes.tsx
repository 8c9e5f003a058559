import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { RoomRoutes } from "#web/room/screens/RoomRoutes.tsx";
import { Number8 } from "./Number8.tsx";
import { HostTable } from "./online/HostTable.tsx";
import { JoinForm } from "./online/JoinForm.tsx";
import { OnlineRoom } from "./online/OnlineRoom.tsx";
import { roomTheme } from "./online/theme.tsx";

/** Number 8 on a server's site. The static site draws `Number8` alone. */
export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={Number8} />
      <Route path="/online" component={HostTable} />
      <RoomRoutes theme={roomTheme} joinRoute="join" JoinForm={JoinForm} Room={OnlineRoom} />
    </Switch>
  );
}
