import * as z from "zod/mini";
import { PACES } from "#engine/room/record.ts";
import { defineSetting } from "../../saved/setting.ts";

/** The pace that this browser last chose for a table, in any game. */
export const preferredPace = defineSetting("pace", z.enum(PACES), "live");
