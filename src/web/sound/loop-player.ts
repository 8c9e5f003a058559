import type { Watched } from "../watched.ts";
import type { Channel } from "./channel.ts";
import { fetchRecording } from "./recording.ts";
import { closeSeam, type Loop } from "./seam.ts";
import { startVoice, type Voice } from "./voice.ts";

export interface LoopPlayer {
  /** Asks for a loop until the function given back is called. The newest request is played. */
  readonly request: (loop: Loop) => () => void;
}

/** Music stands back for as long as this holds anything. */
type Speech = Omit<Watched<unknown>, "set">;

const CROSS_FADE_SECONDS = 2;
const PAUSE_SECONDS = 0.15;
const DUCK = { gain: 0.2, downSeconds: 0.2, upSeconds: 1.5 };

export function makeLoopPlayer(channel: Channel, speech?: Speech): LoopPlayer {
  const requests = new Set<{ readonly loop: Loop }>();
  let current: { readonly loop: Loop; readonly stop: () => void } | undefined;

  function follow(): void {
    const loop = [...requests].at(-1)?.loop;
    if (loop === current?.loop) return;
    current?.stop();
    current = loop && { loop, stop: playLoop(loop, channel, speech) };
  }

  return {
    request(loop: Loop): () => void {
      const request = { loop };
      requests.add(request);
      // Put off, so that music carries on when one screen hands the same loop to the next.
      queueMicrotask(follow);
      return () => {
        requests.delete(request);
        queueMicrotask(follow);
      };
    },
  };
}

/**
 * Plays whenever the channel can be heard, and keeps its place while it cannot. A decoded minute
 * takes over 20 MB, so the recording is let go with the loop.
 */
function playLoop(loop: Loop, channel: Channel, speech?: Speech): () => void {
  let recording: AudioBufferSourceOptions | "absent" | "loading" = "absent";
  let playing: { voice: Voice; context: BaseAudioContext; since: number } | undefined;
  let played = 0;
  let stopped = false;

  async function load(context: BaseAudioContext): Promise<void> {
    recording = "loading";
    const buffer = await fetchRecording(context, loop.url);
    recording = buffer ? { buffer, loop: true, ...closeSeam(buffer, loop) } : "absent";
    if (buffer && !stopped) update();
  }

  function resume(inlet: AudioNode, options: AudioBufferSourceOptions): void {
    const offset = loop.start + (played % loop.seconds);
    const voice = startVoice(inlet, { ...options, offset, gain: 0 });
    playing = { voice, context: inlet.context, since: inlet.context.currentTime };
    duck();
  }

  function pause(seconds: number): void {
    if (!playing) return;
    played += playing.context.currentTime - playing.since;
    playing.voice.fadeOut(seconds);
    playing = undefined;
  }

  function duck(): void {
    if (speech?.get()) playing?.voice.fadeTo(DUCK.gain, DUCK.downSeconds);
    else playing?.voice.fadeTo(1, DUCK.upSeconds);
  }

  function update(): void {
    const inlet = channel.inlet();
    if (!inlet) pause(PAUSE_SECONDS);
    else if (recording === "absent") void load(inlet.context);
    else if (recording !== "loading" && !playing) resume(inlet, recording);
  }

  const subscriptions = [channel.subscribe(update), speech?.subscribe(duck)];
  update();
  return () => {
    stopped = true;
    for (const unsubscribe of subscriptions) unsubscribe?.();
    pause(CROSS_FADE_SECONDS);
  };
}
