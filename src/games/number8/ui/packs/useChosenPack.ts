import { useEffect, useState } from "react";
import { useObservable } from "#web/observable.ts";
import { packPictures } from "../../theme/art.ts";
import { chosenPack, openChosenPack } from "./chosen-pack.ts";

/**
 * Keeps the chosen pack in play, and renders its caller again whenever the pictures change, so it
 * belongs above every screen. Returns the pack last opened, or nothing before the first is.
 */
export function useChosenPack(): { readonly id: string | undefined } | undefined {
  const id = useObservable(chosenPack);
  const [opened, setOpened] = useState<{ id: string | undefined }>();
  useObservable(packPictures);

  useEffect(() => {
    void openChosenPack().then(() => setOpened({ id }));
  }, [id]);

  return opened;
}
