import { join } from "node:path";
import { chanceFor } from "../audio/score/chance.ts";
import { loosen } from "../audio/score/touch.ts";
import { play } from "../audio/studio/band.ts";
import { asLoop, COUNT_IN, MARGIN } from "../audio/studio/loop.ts";
import { atLoudness } from "../audio/studio/loudness.ts";
import { mix, type Sound, treat } from "../audio/studio/sound.ts";
import { PARTS, SECONDS } from "./score.ts";
import { waves } from "./waves.ts";

export const FILE = join(
  import.meta.dirname,
  "../../src/games/battlewords/ui/audio/night-watch.mp3",
);

export const PASS = { start: MARGIN, seconds: SECONDS };

const OPEN_WATER = "treble -4 4000 pad 0 4 reverb 75 60 100 100 25 -2";

export function recordNightWatch(): Sound {
  const chance = chanceFor("Night Watch");

  function take(player: keyof typeof PARTS, loudness: number, pan: number, lag = 0): Sound {
    return atLoudness(play(player, loosen(PARTS[player], chance, COUNT_IN + lag), pan), loudness);
  }

  const band = mix(
    take("piano", -23, 0.1, 0.01),
    take("horn", -24.5, 0.2, -0.02),
    take("flute", -25, 0.15),
    take("celesta", -31, 0.45),
    take("harp", -26, -0.35),
    // Slow bows speak late.
    take("strings", -30, 0, -0.12),
  );
  const sea = atLoudness(waves(SECONDS), -34);
  return asLoop(mix(atLoudness(treat(band, OPEN_WATER), -21), sea), SECONDS);
}
