import { useEffect, useState } from "react";
import { cacheFiles } from "#web/offline/cache.ts";
import { makeObservable, useObservable } from "#web/state/observable.ts";
import { packPictures } from "../../theme/art.ts";
import { PACKS } from "../../theme/packs.ts";
import { chosenPack } from "../settings.ts";

/** Whether standard pictures have replaced some that could not be fetched. */
export const packIsIncomplete = makeObservable(false);

/**
 * Applies the chosen pack, or the standard one if its folder is gone. The caller renders again
 * whenever the pictures change, so it belongs above every screen. Returns the pack last applied.
 */
export function useChosenPack(): { readonly id: string | undefined } | undefined {
  const id = useObservable(chosenPack);
  const [applied, setApplied] = useState<{ id: string | undefined }>();
  useObservable(packPictures);

  useEffect(() => {
    const pack = PACKS.find((each) => each.id === id);
    packIsIncomplete.set(false);
    packPictures.set(pack?.pictures);
    if (pack) cacheFiles([...new Set(pack.pictures.values())]);
    setApplied({ id });
  }, [id]);

  return applied;
}

/** If this file is the pack's, standard pictures replace its own until the pack is next applied. */
export function dropPackPicture(address: string): void {
  const pictures = [...(packPictures.get() ?? [])];
  const rest = pictures.filter(([, each]) => each !== address);
  if (rest.length === pictures.length) return;
  packPictures.set(new Map(rest));
  packIsIncomplete.set(true);
}
