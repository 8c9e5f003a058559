import { type ReactNode, use } from "react";
import { Route, Switch } from "wouter";
import { defineLazy } from "#web/frame/lazy.tsx";
import { Standalone } from "#web/game-box.ts";
import { RoomRoutes } from "#web/room/screens/RoomRoutes.tsx";
import { Number8 } from "./Number8.tsx";
import { OnlineRoom } from "./online/OnlineRoom.tsx";
import { HostTable, JoinForm } from "./online/TakeSeat.tsx";
import { roomTheme } from "./online/theme.tsx";

/** One route for them all, so that the game on this device stays open from one to the next. */
const OFFLINE_SCREENS = /^\/(single|multiplayer|table|tutorial|record)?$/;

/** Nobody can watch on the static site, and the condition keeps the TV out of its build. */
const tv = import.meta.env.IS_STATIC_SITE
  ? undefined
  : defineLazy(async () => (await import("./tv/Tv.tsx")).Tv);

export function Routes(): ReactNode {
  if (use(Standalone) === "static") return <Number8 />;
  return (
    <Switch>
      <Route path={OFFLINE_SCREENS} component={Number8} />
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
