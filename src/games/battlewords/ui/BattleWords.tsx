import "@fontsource-variable/oxanium/wght.css";
import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { Solo } from "./Solo.tsx";

/** Every page but the solo game's is downloaded when it is opened. */
export function BattleWords(): ReactNode {
  return (
    <Switch>
      <Route>
        <Solo />
      </Route>
    </Switch>
  );
}
