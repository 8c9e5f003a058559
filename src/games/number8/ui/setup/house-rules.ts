import * as z from "zod/mini";
import { defineSetting, useSetting } from "#web/saved/setting.ts";
import type { HouseOptions } from "../../rules/options.ts";
import { chosenList, useLists } from "../phases/saved-lists.ts";

export const twistsWanted = defineSetting("number8:events", z.boolean(), false);

/** What `HouseRules` is set to. Whatever is as usual is left out. */
export function chosenHouseRules(): HouseOptions {
  const { name, phases } = chosenList();
  return { ...(name !== "standard" && { phases }), ...(twistsWanted.get() && { twists: true }) };
}

/** `chosenHouseRules`, for a screen that must follow them as they change. */
export function useHouseRules(): HouseOptions {
  useLists();
  useSetting(twistsWanted);
  return chosenHouseRules();
}
