import "#web/fonts/oxanium.css";
import { type ReactNode, useEffect } from "react";
import { Route, Switch, useSearchParams } from "wouter";
import { NotFound } from "#web/frame/DeadEnd.tsx";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { defineLazyWithText, LatePages, type LazyPages, useLoaded } from "#web/frame/lazy.tsx";
import { loadText as loadClassText } from "#web/groups/classes/text/text.ts";
import { ChallengePage } from "./challenge/ChallengePage.tsx";
import { CHALLENGE_QUERY } from "./contest/address.ts";
import { Daily } from "./daily/Daily.tsx";
import { loadText as loadListsText } from "./own-lists/text/text.ts";
import { pupilPages } from "./pupil/lazy.ts";
import { Solo } from "./Solo.tsx";
import { loadText as loadTeacherText } from "./teacher/text/text.ts";

const teacherPages = defineLazyWithText(
  () => import("./teacher/Routes.tsx"),
  () => Promise.all([loadTeacherText(), loadClassText(), loadListsText()]),
);

const teachPage = defineLazyWithText(
  () => import("./teacher/start/TeachPage.tsx"),
  loadTeacherText,
);

/** The pages that a player of the plain game never downloads, by the first part of their address. */
const PAGES: Readonly<Record<string, LazyPages>> = {
  lists: defineLazyWithText(() => import("./own-lists/Routes.tsx"), loadListsText),
  teach: teacherPages,
  class: pupilPages,
};

export function BattleWords(): ReactNode {
  const [search] = useSearchParams();
  const asked = search.get(CHALLENGE_QUERY);
  return (
    <Switch>
      <Route path="/daily/*?" component={Daily} />
      <Route path="/teach" component={Teach} />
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

/** A teacher's first page is small. The large ones that it leads to are fetched once it is up. */
function Teach(): ReactNode {
  const loaded = useLoaded(teachPage);
  useEffect(() => {
    if (loaded) teacherPages.load().catch(() => {});
  }, [loaded]);
  return loaded ? <loaded.TeachPage /> : <FirstPaint />;
}
