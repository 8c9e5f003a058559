import { mount } from "#web/frame/mount.tsx";
import { followReleases } from "#web/offline/new-release.ts";
import { checkServer, outage, watchForOutages } from "#web/offline/outage.ts";
import { isPlayerCurrent } from "#web/player/player.ts";
import { refreshPlayerEarly } from "#web/player/useFreshPlayer.ts";
import { App } from "./App.tsx";
import { BOXES } from "./boxes.ts";

followReleases();
watchForOutages();
// A refresh that fails may be the first sign of an outage, and one that works of its end.
isPlayerCurrent.subscribe(() => {
  if (!isPlayerCurrent.get() || outage.get()) void checkServer();
});
const isHomePage =
  location.pathname + location.search === "/" && !document.documentElement.dataset.game;
// The answer then arrives with the page's text, and the tables are there when it is first drawn.
if (isHomePage) refreshPlayerEarly();
void mount(<App />, BOXES);
