import { lazy, type ReactNode } from "react";
import { Route, Switch } from "wouter";
import { Number8 } from "./Number8.tsx";

const Online = lazy(async () => ({ default: (await import("./online/Online.tsx")).Online }));

/** Number 8 on a server's site. The static site draws `Number8` alone. */
export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={Number8} />
      <Route component={Online} />
    </Switch>
  );
}
