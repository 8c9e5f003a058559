import { type ComponentType, type ReactNode, use, useEffect } from "react";
import { Redirect, Route, Switch, useLocation, useSearchParams } from "wouter";
import { usePathname } from "wouter/use-browser-location";
import { mayHavePlayer } from "../copy/choice.ts";
import { CopyKeeper } from "../copy/lazy.ts";
import { type GameBox, OpenBox, Shelf, Standalone } from "../game-box.ts";
import { cacheSite } from "../offline/cache.ts";
import { askForPersistence } from "../saved/saves.ts";
import { InLanguage } from "../text/InLanguage.tsx";
import { NotFound } from "./DeadEnd.tsx";
import { FirstPaint } from "./FirstPaint.tsx";
import { Frame, NAVIGATIONS } from "./Frame.tsx";
import { focusTitleIfLost } from "./focus.ts";
import { defineLazy, type Lazy, type LazyPages, useLoaded } from "./lazy.tsx";
import { onceDrawn } from "./once-drawn.ts";
import { afterPause } from "./pause.ts";

interface Props {
  /** Every game in the build. An export covers them all, even on a site of one game. */
  readonly boxes: readonly GameBox[];
  /** The game that is the whole site, if one is. */
  readonly only?: GameBox;
  readonly home?: ReactNode;
  /** The pages that belong to no game, by the first part of their address. */
  readonly pages?: Readonly<Record<string, LazyPages>>;
}

/** The routes of any site: the home page, and each game under `/ID`. */
export function Site({ boxes, only, home, pages = {} }: Props): ReactNode {
  const [path] = useLocation();
  const [search] = useSearchParams();
  const games = only ? [only] : boxes;
  const linked = path === "/" ? boxes.find(({ query }) => query && search.has(query)) : undefined;
  const open = only ?? linked ?? boxes.find(({ id }) => id === path.split("/")[1]);
  return (
    <InLanguage>
      {!import.meta.env.IS_STATIC_SITE && <CopyKeeper boxes={boxes} />}
      <OpenBox value={open}>
        <Frame>
          <Shelf value={boxes}>
            <Switch>
              <Route path="/">
                {linked ? (
                  <Redirect replace to={`/${linked.id}?${search}`} />
                ) : (
                  <Screen>{home}</Screen>
                )}
              </Route>
              {games.map((box) => (
                <Route key={box.id} path={`/${box.id}`} nest>
                  <Game box={box} />
                </Route>
              ))}
              {Object.entries(pages).map(([name, lazy]) => (
                <Route key={name} path={`/${name}`} nest>
                  <SharedPages lazy={lazy} />
                </Route>
              ))}
              <NotFound />
            </Switch>
          </Shelf>
        </Frame>
      </OpenBox>
    </InLanguage>
  );
}

const screens = new Map<GameBox, Lazy<[ComponentType, unknown]>>();

/** A game's root component, with its text. */
export function screensOf(box: GameBox): Lazy<[ComponentType, unknown]> {
  const lazy =
    screens.get(box) ?? defineLazy(() => Promise.all([box.loadScreens(), box.loadText?.()]));
  screens.set(box, lazy);
  return lazy;
}

function Game({ box }: { readonly box: GameBox }): ReactNode {
  const loaded = useLoaded(screensOf(box));
  if (!loaded) return <FirstPaint />;
  const [Screens] = loaded;
  return (
    <Screen>
      <Screens />
    </Screen>
  );
}

function SharedPages({ lazy }: { readonly lazy: LazyPages }): ReactNode {
  const pages = useLoaded(lazy);
  if (!pages) return <FirstPaint />;
  return (
    <Screen>
      <pages.Routes />
    </Screen>
  );
}

/** A page that has only just loaded is read from its top, so its focus is left alone. */
let hasNavigated = false;
for (const type of NAVIGATIONS) {
  addEventListener(type, () => {
    hasNavigated = true;
  });
}

/** Once a screen has drawn, restores the focus that a link dropped and starts later downloads. */
function Screen({ children }: { readonly children: ReactNode }): ReactNode {
  const path = usePathname();
  const box = use(OpenBox);
  const onlyGame = use(Standalone) === "served" ? box?.id : undefined;
  useEffect(() => {
    const leaving = new AbortController();
    afterPause(leaving.signal, async () => {
      // A newcomer to the home page has nothing to keep yet.
      if (import.meta.env.IS_STATIC_SITE || box || mayHavePlayer()) void askForPersistence();
      // The player may need the extras soon, so they do not share the line with the whole site.
      await Promise.allSettled([box?.loadExtras?.()]);
      cacheSite(onlyGame);
    });
    return () => leaving.abort();
  }, [box, onlyGame]);
  // A game may have no title until it has read its save.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new path is a new screen
  useEffect(() => (hasNavigated ? onceDrawn("h1", focusTitleIfLost) : undefined), [path]);
  return children;
}
