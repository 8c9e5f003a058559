import type { Channel } from "./channel.ts";
import { fetchRecording } from "./recording.ts";
import { startVoice, type Voice } from "./voice.ts";

/** A short recording. */
export interface Clip {
  readonly url: string;
  /** From 0 to 1: how far it stands back from the other clips. */
  readonly gain?: number;
}

export interface ClipPlayer {
  /** Downloads the repertoire ahead of need, if it could be heard. */
  readonly preload: () => void;
  /** Plays a clip now or not at all, and gives the way to cut it short. */
  readonly play: (clip: Clip) => () => void;
}

/** A clip that takes longer than this to arrive no longer belongs to what caused it. */
const TOO_LATE_MS = 400;
/** The same clip twice within this is heard as one loud one. */
const TOO_SOON_MS = 120;
const CUT_SECONDS = 0.05;

/**
 * Plays at most `voices` clips at once, the oldest giving way. Nothing is downloaded until one can
 * be heard, and then the whole `repertoire` is, so that the rest start on time.
 */
export function makeClipPlayer(
  channel: Channel,
  repertoire: readonly Clip[],
  voices: number,
): ClipPlayer {
  const recordings = new Map<string, Promise<AudioBuffer | undefined>>();
  const lastAsked = new Map<string, number>();
  const sounding = new Set<Voice>();
  let preloaded = false;

  function load(context: BaseAudioContext, url: string): Promise<AudioBuffer | undefined> {
    const known = recordings.get(url);
    if (known) return known;
    const loading = fetchRecording(context, url);
    recordings.set(url, loading);
    // A failure is forgotten, so that the clip's next use tries again.
    void loading.then((buffer) => buffer ?? recordings.delete(url));
    return loading;
  }

  function preload(): void {
    const inlet = channel.inlet();
    if (preloaded || !inlet) return;
    preloaded = true;
    for (const { url } of repertoire) void load(inlet.context, url);
  }

  function cut(voice: Voice | undefined): void {
    if (voice && sounding.delete(voice)) voice.fadeOut(CUT_SECONDS);
  }

  function start(inlet: AudioNode, buffer: AudioBuffer, gain?: number): Voice {
    if (sounding.size >= voices) cut(sounding.values().next().value);
    const voice = startVoice(inlet, { buffer, gain, onEnded: () => sounding.delete(voice) });
    sounding.add(voice);
    return voice;
  }

  return {
    preload,
    play({ url, gain }: Clip): () => void {
      const inlet = channel.inlet();
      const asked = performance.now();
      let voice: Voice | undefined;
      let wanted = true;

      if (inlet && asked - (lastAsked.get(url) ?? -Infinity) >= TOO_SOON_MS) {
        lastAsked.set(url, asked);
        void load(inlet.context, url).then((buffer) => {
          // A suspended context, as during a phone call, would save the clip up for later.
          const onTime =
            performance.now() - asked <= TOO_LATE_MS && inlet.context.state === "running";
          if (buffer && wanted && onTime) voice = start(inlet, buffer, gain);
        });
        preload();
      }
      return () => {
        wanted = false;
        cut(voice);
      };
    },
  };
}
