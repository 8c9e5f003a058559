import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";

/** On until a player has finished or closed the guide. Only "How to play" turns it on again. */
export const showsGuide = defineSetting("battlewords:guide", z.boolean(), true);
