import "@fontsource-variable/oxanium/wght.css";
import type { ReactNode } from "react";
import { Route, Switch, useSearchParams } from "wouter";
import { NotFound } from "#web/frame/DeadEnd.tsx";
import { ChallengePage } from "./challenge/ChallengePage.tsx";
import { CHALLENGE_QUERY } from "./contest/address.ts";
import { Daily } from "./daily/Daily.tsx";
import { Solo } from "./Solo.tsx";

export function BattleWords(): ReactNode {
  const [search] = useSearchParams();
  const asked = search.get(CHALLENGE_QUERY);
  return (
    <Switch>
      <Route path="/daily/*?" component={Daily} />
      <Route path="/">
        {asked === null ? <Solo /> : <ChallengePage key={asked} asked={asked} />}
      </Route>
      <NotFound />
    </Switch>
  );
}
