import type { ReactNode } from "react";
import { Redirect, Route, Switch, useLocation, useSearchParams } from "wouter";
import { DeadEnd } from "#web/frame/DeadEnd.tsx";
import { Frame } from "#web/frame/Frame.tsx";
import { Shelf } from "#web/game-box.ts";
import { useOffline } from "#web/offline/useOffline.ts";
import { InLanguage } from "#web/text/InLanguage.tsx";
import { BOXES } from "./boxes.ts";
import { GameScreens } from "./GameScreens.tsx";
import { Home } from "./home/Home.tsx";
import { useSiteText } from "./site-text.ts";

export function App(): ReactNode {
  const [path] = useLocation();
  const box = BOXES.find(({ id }) => id === path.split("/")[1]);
  useOffline(box?.needsServer ? undefined : box?.id);
  return (
    <InLanguage translated={box?.translated ?? false}>
      <Frame>
        <Shelf value={BOXES}>
          <Pages />
        </Shelf>
      </Frame>
    </InLanguage>
  );
}

function Pages(): ReactNode {
  const t = useSiteText();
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
      <Route>
        <DeadEnd title={t("lost.title")} body={t("lost.body")} />
      </Route>
    </Switch>
  );
}
