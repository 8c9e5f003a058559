import type { ReactNode } from "react";
import { Router } from "wouter";
import { navigate, usePathname } from "wouter/use-browser-location";
import { deviceScreens } from "#web/devices/lazy.ts";
import { Site } from "#web/frame/Site.tsx";
import { Standalone } from "#web/game-box.ts";
import { groupScreens } from "#web/groups/lazy.ts";
import { BOXES } from "./boxes.ts";
import { Home } from "./home/Home.tsx";

const PAGES = { family: groupScreens, link: deviceScreens };

/** A server's site: the shelf and its games, or the one game that `--game` names. */
export function App(): ReactNode {
  const only = BOXES.find(({ id }) => id === onlyGameId());
  if (!only) return <Site boxes={BOXES} pages={PAGES} home={<Home boxes={BOXES} />} />;
  return (
    <Standalone value="served">
      <Router hook={useLocationAtRoot} hrefs={hrefAtRoot}>
        <Site boxes={BOXES} pages={PAGES} only={only} />
      </Router>
    </Standalone>
  );
}

function onlyGameId(): string | undefined {
  return document.documentElement.dataset.game;
}

/**
 * Shows the only game's first screen at the site's root. The game still sees `/ID`, and its other
 * addresses stay under that, so a link means the same on either kind of site.
 */
function useLocationAtRoot(): [string, typeof navigate] {
  const path = usePathname();
  return [path === "/" ? `/${onlyGameId()}` : path, navigateAtRoot];
}

const navigateAtRoot: typeof navigate = (to, options) => navigate(hrefAtRoot(`${to}`), options);

export function hrefAtRoot(href: string): string {
  return href.replace(new RegExp(`^/${onlyGameId()}/?(?=$|[?#])`), "/");
}
