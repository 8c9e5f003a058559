import type { Millis } from "#engine/game.ts";

/** As on a stopwatch: 0:07, 12:30, 1:02:03. */
export function stopwatch(duration: Millis): string {
  const seconds = Math.floor(Math.max(0, duration) / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const [first, ...rest] =
    hours > 0 ? [hours, minutes % 60, seconds % 60] : [minutes, seconds % 60];
  return [first, ...rest.map((part) => `${part}`.padStart(2, "0"))].join(":");
}
