import { useEffect, useState } from "react";
import { useWatched } from "#web/watched.ts";
import { packPictures } from "../../theme/art.ts";
import { chosenPack, openChosenPack } from "./chosen-pack.ts";

/**
 * Keeps the chosen pack in play, and renders its caller again whenever the pictures change, so it
 * belongs above every screen. Returns the pack last opened, or nothing before the first is.
 */
export function useChosenPack(): { readonly id: string | undefined } | undefined {
  const id = useWatched(chosenPack);
  const [opened, setOpened] = useState<{ id: string | undefined }>();
  useWatched(packPictures);

  useEffect(() => {
    void openChosenPack().then(() => setOpened({ id }));
  }, [id]);

  return opened;
}
