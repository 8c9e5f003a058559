import type { ReactNode } from "react";
import { Mixer } from "#web/sound/Mixer.tsx";
import { effectsVolume, musicVolume } from "./settings.ts";
import { playSound } from "./sounds.ts";

export function AudioOptions(): ReactNode {
  return (
    <Mixer
      musicVolume={musicVolume}
      effectsVolume={effectsVolume}
      onEffectsSet={() => playSound("miss")}
    />
  );
}
