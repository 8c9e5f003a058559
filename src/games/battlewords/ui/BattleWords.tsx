import "#web/fonts/oxanium.css";
import type { ReactNode } from "react";
import { Route, Switch, useSearchParams } from "wouter";
import { NotFound } from "#web/frame/DeadEnd.tsx";
import { defineLazyWithText, LatePages, type LazyPages } from "#web/frame/lazy.tsx";
import { loadText as loadClassText } from "#web/groups/classes/text/text.ts";
import { ChallengePage } from "./challenge/ChallengePage.tsx";
import { CHALLENGE_QUERY } from "./contest/address.ts";
import { Daily } from "./daily/Daily.tsx";
import { loadText as loadListsText } from "./own-lists/text/text.ts";
import { pupilPages } from "./pupil/lazy.ts";
import { Solo } from "./Solo.tsx";
import { loadText as loadTeacherText } from "./teacher/text/text.ts";

/** The pages that a player of the plain game never downloads, by the first part of their address. */
const PAGES: Readonly<Record<string, LazyPages>> = {
  lists: defineLazyWithText(() => import("./own-lists/Routes.tsx"), loadListsText),
  teach: defineLazyWithText(
    () => import("./teacher/Routes.tsx"),
    () => Promise.all([loadTeacherText(), loadClassText(), loadListsText()]),
  ),
  class: pupilPages,
};

export function BattleWords(): ReactNode {
  const [search] = useSearchParams();
  const asked = search.get(CHALLENGE_QUERY);
  return (
    <Switch>
      <Route path="/daily/*?" component={Daily} />
      {Object.entries(PAGES).map(([name, lazy]) => (
        <Route key={name} path={`/${name}`} nest>
          <LatePages lazy={lazy} />
        </Route>
      ))}
      <Route path="/">
        {asked === null ? <Solo /> : <ChallengePage key={asked} asked={asked} />}
      </Route>
      <NotFound />
    </Switch>
  );
}
