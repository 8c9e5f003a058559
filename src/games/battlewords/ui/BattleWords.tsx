import "@fontsource-variable/oxanium/wght.css";
import { lazy, type ReactNode } from "react";
import { Route, Switch } from "wouter";
import { Solo } from "./Solo.tsx";

const Daily = lazy(async () => ({ default: (await import("./daily/Daily.tsx")).Daily }));

/** Every page but the solo game's is downloaded when it is opened. */
export function BattleWords(): ReactNode {
  return (
    <Switch>
      <Route path="/daily/*?">
        <Daily />
      </Route>
      <Route>
        <Solo />
      </Route>
    </Switch>
  );
}
