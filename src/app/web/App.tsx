import { type ReactNode, Suspense } from "react";
import { Route, Switch } from "wouter";
import { DeadEnd } from "#web/frame/DeadEnd.tsx";
import { Frame } from "#web/frame/Frame.tsx";
import { Loading as SiteLoading } from "#web/frame/Loading.tsx";
import { BOXES } from "./boxes.ts";
import { Home } from "./home/Home.tsx";
import { useSiteText } from "./site-text.ts";

export function App(): ReactNode {
  const t = useSiteText();
  return (
    <Frame>
      <Switch>
        <Route path="/">
          <Home boxes={BOXES} />
        </Route>
        {BOXES.map(({ id, Screens, Loading = SiteLoading }) => (
          <Route key={id} path={`/${id}`} nest>
            <Suspense fallback={<Loading />}>
              <Screens />
            </Suspense>
          </Route>
        ))}
        <Route>
          <DeadEnd title={t("lost.title")} body={t("lost.body")} />
        </Route>
      </Switch>
    </Frame>
  );
}
