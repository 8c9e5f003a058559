import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { NotFound } from "#web/frame/DeadEnd.tsx";
import { defineLazy, LatePages } from "#web/frame/lazy.tsx";
import { RoomRoutes } from "#web/room/screens/RoomRoutes.tsx";
import { Number8 } from "./Number8.tsx";
import { OnlineRoom } from "./online/OnlineRoom.tsx";
import { HostTable, JoinForm } from "./online/TakeSeat.tsx";
import { roomTheme } from "./online/theme.tsx";
import { Today } from "./today/Today.tsx";
import { tourPages } from "./tour/lazy.ts";

/** One route for them all, so that the game on this device stays open from one to the next. */
const OFFLINE_SCREENS = /^\/(single|multiplayer|table|tutorial|record)?$/;

// The annotation lets the static site's build drop it.
const tv = /* @__PURE__ */ defineLazy(async () => (await import("./tv/Tv.tsx")).Tv);

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path={OFFLINE_SCREENS} component={Number8} />
      <Route path="/today" component={Today} />
      <Route path="/tour/*?">
        <LatePages lazy={tourPages} />
      </Route>
      {import.meta.env.IS_STATIC_SITE ? <NotFound /> : <OnlineRoutes />}
    </Switch>
  );
}

function OnlineRoutes(): ReactNode {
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
