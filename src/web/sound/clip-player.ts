import type { Channel } from "./channel.ts";
import { fetchRecording, type Playback, startPlayback } from "./playback.ts";
import { whenSpeakerIsReady } from "./speaker.ts";

/** A short recording. */
export interface Clip {
  readonly url: string;
  /** From 0 to 1: its volume relative to the other clips. */
  readonly gain?: number;
}

export interface ClipPlayer {
  /** Downloads every clip in advance, unless the channel is silent. */
  readonly preload: () => void;
  /** Plays a clip now or not at all. Returns a function that stops it. */
  readonly play: (clip: Clip) => () => void;
}

/** A clip that takes longer than this to load is dropped, as it would no longer match its cause. */
const TOO_LATE_MS = 400;
/** A repeat within this time is dropped, as the two would sound like one loud clip. */
const TOO_SOON_MS = 120;
const CUT_SECONDS = 0.05;

/**
 * When more than `mostAtOnce` clips overlap, the oldest is stopped. Nothing is downloaded until a
 * clip can be heard, and then all the `clips` are, so that the rest start on time.
 */
export function makeClipPlayer(
  channel: Channel,
  clips: readonly Clip[],
  mostAtOnce: number,
): ClipPlayer {
  const recordings = new Map<string, Promise<AudioBuffer | undefined>>();
  const lastAsked = new Map<string, number>();
  const playing = new Set<Playback>();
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
    const input = channel.input();
    if (preloaded || !input) return;
    preloaded = true;
    for (const { url } of clips) void load(input.context, url);
  }

  function cut(playback: Playback | undefined): void {
    if (playback && playing.delete(playback)) playback.fadeOut(CUT_SECONDS);
  }

  function start(input: AudioNode, buffer: AudioBuffer, gain?: number): Playback {
    if (playing.size >= mostAtOnce) cut(playing.values().next().value);
    const playback = startPlayback(input, {
      buffer,
      gain,
      onEnded: () => playing.delete(playback),
    });
    playing.add(playback);
    return playback;
  }

  return {
    preload,
    play({ url, gain }: Clip): () => void {
      const asked = performance.now();
      let playback: Playback | undefined;
      let wanted = true;

      whenSpeakerIsReady(() => {
        const input = channel.input();
        if (!input || asked - (lastAsked.get(url) ?? -Infinity) < TOO_SOON_MS) return;
        lastAsked.set(url, asked);
        void load(input.context, url).then((buffer) => {
          // A suspended context, as during a phone call, would play the clip when it resumes.
          const onTime =
            performance.now() - asked <= TOO_LATE_MS && input.context.state === "running";
          if (buffer && wanted && onTime) playback = start(input, buffer, gain);
        });
        preload();
      });
      return () => {
        wanted = false;
        cut(playback);
      };
    },
  };
}
