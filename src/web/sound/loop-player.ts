import type { Observable } from "../state/observable.ts";
import type { Channel } from "./channel.ts";
import { crossfadeLoopEnds, type Loop } from "./loop.ts";
import { fetchRecording, type Playback, startPlayback } from "./playback.ts";

export interface LoopPlayer {
  /** Asks for a loop until the returned function is called. The newest request is played. */
  readonly request: (loop: Loop) => () => void;
}

/** The music is turned down while this has a value. */
type Speech = Omit<Observable<unknown>, "set">;

const CROSS_FADE_SECONDS = 2;
const PAUSE_SECONDS = 0.15;
const DUCK = { gain: 0.2, downSeconds: 0.2, upSeconds: 1.5 };

export function makeLoopPlayer(channel: Channel, speech?: Speech): LoopPlayer {
  const requests = new Set<{ readonly loop: Loop }>();
  let current: { readonly loop: Loop; readonly stop: () => void } | undefined;

  function playNewest(): void {
    const loop = [...requests].at(-1)?.loop;
    if (loop === current?.loop) return;
    current?.stop();
    current = loop && { loop, stop: playLoop(loop, channel, speech) };
  }

  return {
    request(loop: Loop): () => void {
      const request = { loop };
      requests.add(request);
      // Deferred, so that the music carries on when one screen hands the same loop to the next.
      queueMicrotask(playNewest);
      return () => {
        requests.delete(request);
        queueMicrotask(playNewest);
      };
    },
  };
}

/**
 * Plays while the channel can be heard, and keeps its position while it cannot. The recording is
 * not cached after the loop stops, because a decoded minute takes over 20 MB.
 */
function playLoop(loop: Loop, channel: Channel, speech?: Speech): () => void {
  let recording: AudioBufferSourceOptions | "absent" | "loading" = "absent";
  let playing: { playback: Playback; context: BaseAudioContext; since: number } | undefined;
  let played = 0;
  let stopped = false;

  async function load(context: BaseAudioContext): Promise<void> {
    recording = "loading";
    const buffer = await fetchRecording(context, loop.url);
    recording = buffer ? { buffer, loop: true, ...crossfadeLoopEnds(buffer, loop) } : "absent";
    if (buffer && !stopped) update();
  }

  function resume(input: AudioNode, options: AudioBufferSourceOptions): void {
    const offset = loop.start + (played % loop.seconds);
    const playback = startPlayback(input, { ...options, offset, gain: 0 });
    playing = { playback, context: input.context, since: input.context.currentTime };
    duck();
  }

  function pause(seconds: number): void {
    if (!playing) return;
    played += playing.context.currentTime - playing.since;
    playing.playback.fadeOut(seconds);
    playing = undefined;
  }

  function duck(): void {
    if (speech?.get()) playing?.playback.fadeTo(DUCK.gain, DUCK.downSeconds);
    else playing?.playback.fadeTo(1, DUCK.upSeconds);
  }

  function update(): void {
    const input = channel.input();
    if (!input) pause(PAUSE_SECONDS);
    else if (recording === "absent") void load(input.context);
    else if (recording !== "loading" && !playing) resume(input, recording);
  }

  const subscriptions = [channel.subscribe(update), speech?.subscribe(duck)];
  update();
  return () => {
    stopped = true;
    for (const unsubscribe of subscriptions) unsubscribe?.();
    pause(CROSS_FADE_SECONDS);
  };
}
