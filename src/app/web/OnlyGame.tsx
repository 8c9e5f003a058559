import type { ReactNode } from "react";
import { Route, Router, Switch } from "wouter";
import { DeadEnd } from "#web/frame/DeadEnd.tsx";
import { Frame } from "#web/frame/Frame.tsx";
import { Standalone } from "#web/frame/standalone.ts";
import { type GameBox, Shelf } from "#web/game-box.ts";
import { useOffline } from "#web/offline/useOffline.ts";
import { InLanguage } from "#web/text/InLanguage.tsx";
import { hrefAtRoot, useLocationAtRoot } from "./at-root.ts";
import { BOXES } from "./boxes.ts";
import { GameScreens } from "./GameScreens.tsx";
import { useSiteText } from "./site-text.ts";

interface Props {
  readonly box: GameBox;
}

/** The site of a server that was started with `--game`. */
export function OnlyGame({ box }: Props): ReactNode {
  useOffline(box.needsServer ? undefined : box.id, box.id);
  return (
    <Standalone value="served">
      <InLanguage translated={box.translated ?? false}>
        <Frame>
          {/* An export holds all that the browser has, also from when this site had every game. */}
          <Shelf value={BOXES}>
            <Router hook={useLocationAtRoot} hrefs={hrefAtRoot}>
              <Switch>
                <Route path={`/${box.id}`} nest>
                  <GameScreens box={box} />
                </Route>
                <Route>
                  <Lost box={box} />
                </Route>
              </Switch>
            </Router>
          </Shelf>
        </Frame>
      </InLanguage>
    </Standalone>
  );
}

function Lost({ box }: Props): ReactNode {
  const t = useSiteText();
  const game = box.useText()("title");
  return (
    <DeadEnd title={t("lost.alone")} body={t("lost.body")}>
      <a href="/">{t("lost.play", { game })}</a>
    </DeadEnd>
  );
}
