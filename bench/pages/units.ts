import type { Millis } from "#engine/game.ts";

export const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
export const seconds = (time: Millis): string => `${(time / 1000).toFixed(1)} s`;
