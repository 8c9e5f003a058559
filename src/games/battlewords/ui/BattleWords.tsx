import "@fontsource-variable/oxanium/wght.css";
import { lazy, type ReactNode } from "react";
import { Route, Switch, useSearchParams } from "wouter";
import { NotFound } from "#web/frame/NotFound.tsx";
import { CHALLENGE_QUERY } from "./contest/address.ts";
import { Solo } from "./Solo.tsx";

const Daily = lazy(async () => ({ default: (await import("./daily/Daily.tsx")).Daily }));

const ChallengePage = lazy(async () => ({
  default: (await import("./challenge/ChallengePage.tsx")).ChallengePage,
}));

/** Every page but the solo game's is downloaded when it is opened. */
export function BattleWords(): ReactNode {
  const [search] = useSearchParams();
  const asked = search.get(CHALLENGE_QUERY);
  return (
    <Switch>
      <Route path="/daily/*?">
        <Daily />
      </Route>
      <Route path="/">
        {asked === null ? <Solo /> : <ChallengePage key={asked} asked={asked} />}
      </Route>
      <NotFound />
    </Switch>
  );
}
