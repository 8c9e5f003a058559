import { type ReactNode, useEffect, useRef } from "react";
import type { Seat } from "#engine/game.ts";
import type { View } from "../../rules/view.ts";
import { phaseSpeech, SKIP_SPEECH, WIN_SPEECH } from "../../theme/audio.ts";
import { type Cue, cuesBetween, openingCues } from "./cues.ts";
import { announcer, playSound, preloadSounds } from "./sounds.ts";

interface Props {
  readonly view: View;
  /** The seats played on this device, whose turns get a chime. */
  readonly held: readonly Seat[];
}

/** Makes every sound that follows from the table, and draws nothing. */
export function TableAudio({ view, held }: Props): ReactNode {
  const previous = useRef<View>(undefined);
  useEffect(() => {
    const cues = previous.current ? cuesBetween(previous.current, view, held) : openingCues(view);
    previous.current = view;
    for (const cue of cues) playCue(cue);
  }, [view, held]);
  useEffect(preloadSounds, []);
  useEffect(() => announcer.stop, []);
  return null;
}

function playCue(cue: Cue): void {
  switch (cue.kind) {
    case "effect":
      playSound(cue.effect);
      break;
    case "phase":
      announcer.announce(phaseSpeech(cue.phase));
      break;
    case "skip":
      // Dropped and not queued, because if it came late it would seem to be about another turn.
      if (!announcer.speaking.get()) announcer.announce([SKIP_SPEECH]);
      break;
    case "win":
      announcer.announce([WIN_SPEECH]);
      break;
  }
}
