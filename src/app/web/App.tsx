import type { ReactNode } from "react";
import { Redirect, Route, Switch, useLocation, useSearchParams } from "wouter";
import { Frame } from "#web/frame/Frame.tsx";
import { NotFound } from "#web/frame/NotFound.tsx";
import { OpenBox, Shelf } from "#web/game-box.ts";
import { useOffline } from "#web/offline/useOffline.ts";
import { InLanguage } from "#web/text/InLanguage.tsx";
import { BOXES } from "./boxes.ts";
import { GameScreens } from "./GameScreens.tsx";
import { Home } from "./home/Home.tsx";

export function App(): ReactNode {
  const [path] = useLocation();
  const box = BOXES.find(({ id }) => id === path.split("/")[1]);
  useOffline(box?.needsServer ? undefined : box?.id);
  return (
    <InLanguage>
      <OpenBox value={box}>
        <Frame>
          <Shelf value={BOXES}>
            <Pages />
          </Shelf>
        </Frame>
      </OpenBox>
    </InLanguage>
  );
}

function Pages(): ReactNode {
  const [search] = useSearchParams();
  const linked = BOXES.find(({ query }) => query && search.has(query));
  return (
    <Switch>
      <Route path="/">
        {linked ? <Redirect replace to={`/${linked.id}?${search}`} /> : <Home boxes={BOXES} />}
      </Route>
      {BOXES.map((each) => (
        <Route key={each.id} path={`/${each.id}`} nest>
          <GameScreens box={each} />
        </Route>
      ))}
      <NotFound />
    </Switch>
  );
}
