import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";

export const talkOn = defineSetting("number8:talk", z.boolean(), true);
