import { useEffect, useState } from "react";
import type { Millis } from "#engine/game.ts";

const FRAME_TIME: Millis = 900;

export interface Playback {
  readonly index: number;
  readonly playing: boolean;
  /** Goes to a frame, or the nearest that there is, and pauses. */
  readonly seek: (index: number) => void;
  /** Plays or pauses. From the last frame it starts again. */
  readonly toggle: () => void;
}

/** A place among so many frames, which can move on by itself. */
export function usePlayback(length: number): Playback {
  const last = length - 1;
  const [{ index, playing }, set] = useState({ index: 0, playing: false });

  useEffect(() => {
    if (!playing) return;
    const next = Math.min(index + 1, last);
    const timer = setTimeout(() => set({ index: next, playing: next < last }), FRAME_TIME);
    return () => clearTimeout(timer);
  }, [index, playing, last]);

  return {
    index,
    playing,
    seek: (wanted) => set({ index: Math.max(0, Math.min(wanted, last)), playing: false }),
    toggle: () => set({ index: index === last ? 0 : index, playing: !playing }),
  };
}
