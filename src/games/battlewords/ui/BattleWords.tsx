import "@fontsource-variable/oxanium/wght.css";
import { type ComponentType, lazy, type ReactNode } from "react";
import { Route, Switch, useLocation, useSearchParams } from "wouter";
import { NotFound } from "#web/frame/DeadEnd.tsx";
import { NotLoaded } from "#web/frame/lazy-dialog.tsx";
import { CHALLENGE_QUERY, SOLO_PATH } from "./contest/address.ts";
import { Solo } from "./Solo.tsx";

const Daily = lazyPage(async () => (await import("./daily/Daily.tsx")).Daily);

const ChallengePage = lazyPage(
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

function lazyPage<Props extends object>(
  download: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => ({
    default: await download().catch(() => PageNotLoaded),
  }));
}

/** The solo game takes the place of a page that could not be downloaded, under a dialog that says so. */
function PageNotLoaded(): ReactNode {
  const [, navigate] = useLocation();
  return (
    <Solo>
      <NotLoaded onClose={() => navigate(`~${SOLO_PATH}`, { replace: true })} />
    </Solo>
  );
}
