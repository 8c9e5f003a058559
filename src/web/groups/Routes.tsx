import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { NotFound } from "../frame/DeadEnd.tsx";
import { FamilyPage } from "./den/FamilyPage.tsx";
import { CodePage, LinkPage, StartPage, WaitingPage } from "./doorstep/pages.tsx";

/** The pages under `/family`. */
export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={StartPage} />
      <Route path="/join/:code">{({ code }) => <CodePage key={code} code={code} />}</Route>
      <Route path="/join/:group/:invite">
        {({ group, invite }) => <LinkPage key={group + invite} group={group} invite={invite} />}
      </Route>
      <Route path="/waiting/:request">
        {({ request }) => <WaitingPage key={request} request={request} />}
      </Route>
      <Route path="/:id">{({ id }) => <FamilyPage key={id} id={id} />}</Route>
      <NotFound />
    </Switch>
  );
}
