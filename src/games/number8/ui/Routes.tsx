import { type ReactNode, useEffect } from "react";
import { Route, Switch } from "wouter";
import { NotFound } from "#web/frame/DeadEnd.tsx";
import { defineLazy, LatePages } from "#web/frame/lazy.tsx";
import { warmUpWorker } from "../bots/worker-client.ts";
import { Today, tableScreens } from "./game/lazy.ts";
import { Number8 } from "./Number8.tsx";
import { phaseDialogs } from "./phases/lazy.ts";
import { recordScreen } from "./record/lazy.ts";
import { tourPages } from "./tour/lazy.ts";

/** One route for them all, so that the game on this device stays open from one to the next. */
const OFFLINE_SCREENS = /^\/(single|multiplayer|table|tutorial|record)?$/;

/** The table has this long to be drawn before anything else is asked for. */
const TABLE_FIRST_MILLIS = 1000;

// The annotation lets the static site's build drop it.
const onlinePages = /* @__PURE__ */ defineLazy(() => import("./online/Routes.tsx"));

export function Routes(): ReactNode {
  useEffect(
    () => tableScreens.result.subscribe(() => setTimeout(loadTheRest, TABLE_FIRST_MILLIS)),
    [],
  );
  return (
    <Switch>
      <Route path={OFFLINE_SCREENS} component={Number8} />
      <Route path="/today" component={Today} />
      <Route path="/tour/*?">
        <LatePages lazy={tourPages} />
      </Route>
      {import.meta.env.IS_STATIC_SITE ? <NotFound /> : <LatePages lazy={onlinePages} />}
    </Switch>
  );
}

/** Fetched ahead, so that no button waits, and a game still has its bots if the network goes. */
function loadTheRest(): void {
  warmUpWorker();
  void tourPages.load();
  void phaseDialogs.load();
  void recordScreen.load();
  if (!import.meta.env.IS_STATIC_SITE) void onlinePages.load();
}
