import { mount } from "#web/frame/mount.tsx";
import { Number8Site } from "./Number8Site.tsx";

mount(<Number8Site />);
