import { control } from "./controls.ts";
import { named } from "./translate.ts";
import type { Part } from "./visit.ts";
import { NAME_BOX, type Visitor } from "./visitor.ts";

const BOX = control("link", /BattleWords/);

export const home: Part = {
  title: "Home",
  routes: {
    shelf: {
      title: "the shelf",
      address: "/",
      first: BOX,
      async begin(player): Promise<void> {
        await player.see(named("gridcell", "{place}, hidden"));
      },
      again: BOX,
    },
    family: { title: "a family's link", address: startFamily, first: NAME_BOX },
    lost: { title: "an unknown address", address: "/nowhere", first: control("heading", /./) },
  },
};

async function startFamily(founder: Visitor): Promise<string> {
  const family = { title: "The Sunday Club", name: "Ann", picture: "fox" };
  const { group } = await founder.post<{ group: string }>("group/make", family);
  const date = new Date().toISOString().slice(0, 10);
  const { invite } = await founder.post<{ invite: string }>("group/view", { group, date });
  return `/family/join/${group}/${invite}`;
}
