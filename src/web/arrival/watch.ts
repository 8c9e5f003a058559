import text from "../watch/tv/text/en.json?preload";
import frame from "../watch/tv/WatchScreen.tsx?preload";
import type { BuiltFiles } from "./arrival.ts";

/** What a watch link needs: the game's own TV, and the frame that all games share. */
export function watchNeeds(path: string, tv: BuiltFiles): BuiltFiles[] {
  return path.startsWith("/watch/") ? [frame, tv, text] : [];
}
