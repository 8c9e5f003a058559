import type { ReactNode } from "react";
import { Route, Router, Switch } from "wouter";
import { Frame } from "#web/frame/Frame.tsx";
import { NotFound } from "#web/frame/NotFound.tsx";
import { Standalone } from "#web/frame/standalone.ts";
import { type GameBox, OpenBox, Shelf } from "#web/game-box.ts";
import { useOffline } from "#web/offline/useOffline.ts";
import { InLanguage } from "#web/text/InLanguage.tsx";
import { hrefAtRoot, useLocationAtRoot } from "./at-root.ts";
import { BOXES } from "./boxes.ts";
import { GameScreens } from "./GameScreens.tsx";

interface Props {
  readonly box: GameBox;
}

/** The site of a server that was started with `--game`. */
export function OnlyGame({ box }: Props): ReactNode {
  useOffline(box.needsServer ? undefined : box.id, box.id);
  return (
    <Standalone value="served">
      <InLanguage>
        <OpenBox value={box}>
          <Frame>
            {/* An export holds all that the browser has, also from when this site had every game. */}
            <Shelf value={BOXES}>
              <Router hook={useLocationAtRoot} hrefs={hrefAtRoot}>
                <Switch>
                  <Route path={`/${box.id}`} nest>
                    <GameScreens box={box} />
                  </Route>
                  <NotFound />
                </Switch>
              </Router>
            </Shelf>
          </Frame>
        </OpenBox>
      </InLanguage>
    </Standalone>
  );
}
