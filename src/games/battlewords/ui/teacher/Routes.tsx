import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { NotFound } from "#web/frame/DeadEnd.tsx";
import { ClassPage } from "./class/ClassPage.tsx";
import { LessonPage } from "./lesson/LessonPage.tsx";
import { Projector } from "./projector/Projector.tsx";
import { NewLessonPage } from "./start/NewLessonPage.tsx";

/** The pages under `/battlewords/teach`, apart from the first. */
export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/new" component={NewLessonPage} />
      <Route path="/:group">{({ group }) => <ClassPage key={group} group={group} />}</Route>
      <Route path="/:group/:lesson">
        {({ group, lesson }) => <LessonPage key={lesson} group={group} lesson={lesson} />}
      </Route>
      <Route path="/:group/:lesson/projector">
        {({ group, lesson }) => <Projector key={lesson} group={group} lesson={lesson} />}
      </Route>
      <NotFound />
    </Switch>
  );
}
