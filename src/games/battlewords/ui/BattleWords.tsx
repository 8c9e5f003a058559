import "@fontsource-variable/oxanium/wght.css";
import type { ReactNode } from "react";
import { Route, Switch, useSearchParams } from "wouter";
import { NotFound } from "#web/frame/NotFound.tsx";
import { CHALLENGE_QUERY } from "./contest/address.ts";
import { NoSignal } from "./contest/NoSignal.tsx";
import { downloadOr } from "./menu/download.ts";
import { Solo } from "./Solo.tsx";

const Daily = downloadOr<object>(NoSignal, async () => (await import("./daily/Daily.tsx")).Daily);

const ChallengePage = downloadOr(
  NoSignal,
  async () => (await import("./challenge/ChallengePage.tsx")).ChallengePage,
);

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
