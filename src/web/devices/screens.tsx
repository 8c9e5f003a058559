import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { NotFound } from "../frame/DeadEnd.tsx";
import { AskPage } from "./AskPage.tsx";
import { OfferPage } from "./OfferPage.tsx";

export { YourDevices } from "./YourDevices.tsx";

/** The pages under `/link`. */
export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={OfferPage} />
      <Route path="/:code">{({ code }) => <AskPage key={code} code={code} />}</Route>
      <NotFound />
    </Switch>
  );
}
