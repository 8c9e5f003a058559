import { useEffect } from "react";
import { speaker } from "#web/sound/speaker.ts";
import { useWatched } from "#web/watched.ts";

/**
 * Plays the music for as long as the caller is on screen, whatever the state of the game. Nothing
 * can be heard before the first tap, so the band is not downloaded until then, and may never come.
 */
export function useMusic(): void {
  const isAwake = useWatched(speaker) !== undefined;
  useEffect(() => {
    if (!isAwake) return undefined;
    const playing = import("./band.ts").then(({ playMusic }) => playMusic()).catch(() => undefined);
    return () => void playing.then((stop) => stop?.());
  }, [isAwake]);
}
