import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { defineLazy } from "#web/frame/lazy.tsx";
import { RoomRoutes } from "#web/room/screens/RoomRoutes.tsx";
import { useTableNext } from "../game/lazy.ts";
import { usePictures } from "../loading/pictures.ts";
import { OnlineRoom } from "./OnlineRoom.tsx";
import { HostTable, JoinForm } from "./TakeSeat.tsx";
import { roomTheme } from "./theme.tsx";

const tv = defineLazy(async () => (await import("../tv/Tv.tsx")).Tv);

/** The screens that need a server: hosting, joining, a seat and a watcher's TV. */
export function Routes(): ReactNode {
  useTableNext(usePictures("menu"));
  return (
    <Switch>
      <Route path="/online" component={HostTable} />
      <RoomRoutes
        theme={roomTheme}
        joinRoute="join"
        JoinForm={JoinForm}
        Room={OnlineRoom}
        tv={tv}
      />
    </Switch>
  );
}
