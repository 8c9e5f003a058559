import type { Loop } from "#web/sound/loop.ts";
import url from "./night-watch.mp3";

/** tools/battlewords-audio makes the recording. */
export const NIGHT_WATCH: Loop = { url, start: 0.5, seconds: 76.8 };
