import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";

export const offerAnswered = defineSetting("number8:tutorial-offer-answered", z.boolean(), false);
