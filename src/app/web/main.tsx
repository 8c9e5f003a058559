import { mount } from "#web/frame/mount.tsx";
import { followReleases } from "#web/offline/new-release.ts";
import { watchForOutages } from "#web/offline/outage.ts";
import { refreshPlayerEarly } from "#web/player/useFreshPlayer.ts";
import { App } from "./App.tsx";

followReleases();
watchForOutages();
const isHomePage =
  location.pathname + location.search === "/" && !document.documentElement.dataset.game;
// The answer then arrives with the page's text, and the tables are there when it is first drawn.
if (isHomePage) refreshPlayerEarly();
mount(<App />);
