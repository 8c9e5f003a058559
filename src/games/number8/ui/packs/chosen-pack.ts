import * as z from "zod/mini";
import { makeObservable } from "#web/observable.ts";
import { cacheFiles } from "#web/offline/cache.ts";
import { defineSetting } from "#web/saved/setting.ts";
import { packPictures } from "../../theme/art.ts";
import type { Pack } from "../../theme/packs.ts";

/** A folder's name, or nothing for the standard pack. */
export const chosenPack = defineSetting("number8:pack", z.optional(z.string()), undefined);

/** Whether standard pictures are standing in for some that could not be fetched. */
export const packFellShort = makeObservable(false);

/** The packs besides the standard one. There are none to be had if the list cannot be fetched. */
export function listPacks(): Promise<readonly Pack[]> {
  return import("../../theme/packs.ts").then(
    ({ PACKS }) => PACKS,
    () => [],
  );
}

/** Puts the chosen pack's pictures in play, or the standard ones if its folder is gone. */
export async function openChosenPack(): Promise<void> {
  const packs = chosenPack.get() === undefined ? [] : await listPacks();
  // The choice may have changed while the list was on its way.
  const pack = packs.find(({ id }) => id === chosenPack.get());
  packFellShort.set(false);
  packPictures.set(pack?.pictures);
  if (pack) cacheFiles([...pack.pictures.values()]);
}

/** If this picture is the pack's, the standard one takes its place until the pack is next opened. */
export function doWithout(address: string): void {
  const pictures = [...(packPictures.get() ?? [])];
  const rest = pictures.filter(([, each]) => each !== address);
  if (rest.length === pictures.length) return;
  packPictures.set(new Map(rest));
  packFellShort.set(true);
}
