import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";

/** Stored, so that a reload does not open the same card again. */
export const lastRead = defineSetting("number8:event-read", z.string(), "");
