import { mount } from "#web/frame/mount.tsx";
import { App } from "./App.tsx";

mount(<App />);
