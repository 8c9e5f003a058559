import { mount } from "#web/frame/mount.tsx";
import { followReleases } from "#web/offline/new-release.ts";
import { watchForOutages } from "#web/offline/outage.ts";
import { App } from "./App.tsx";

followReleases();
watchForOutages();
mount(<App />);
