import { vi } from "vitest";
import { speaker } from "../speaker.ts";

/** A recording that was started. Its `gain` is where its fade is heading. */
interface Played {
  readonly url: string;
  readonly offset: number | undefined;
  readonly gain: number;
  readonly stopped: boolean;
  /** Lets it reach its end. */
  readonly finish: () => void;
}

export interface FakeAudio {
  readonly context: { currentTime: number; state: string };
  readonly played: readonly Played[];
  readonly fetched: string[];
  /** Answers each download. A test replaces it to make one slow or broken. */
  respond: () => Promise<{ readonly ok: boolean }>;
  /** The gains of the nodes that are connected to something. */
  readonly connected: () => number[];
  /** The first tap. */
  readonly wake: () => void;
}

/** Stands in for Web Audio and the network, and for the clock, until the test ends. */
export function fakeAudio(): FakeAudio {
  const played: Played[] = [];
  const connected = new Set<Gain>();
  const context = {
    currentTime: 0,
    state: "running",
    decodeAudioData: async (url: string) => ({ url, sampleRate: 100, numberOfChannels: 0 }),
  };

  class Gain {
    readonly context = context;
    level: number;
    readonly gain = {
      setTargetAtTime: (goal: number): void => {
        this.level = goal;
      },
    };
    constructor(_: unknown, { gain = 1 }: GainOptions) {
      this.level = gain;
    }
    connect(): void {
      connected.add(this);
    }
    disconnect(): void {
      connected.delete(this);
    }
  }

  class Source implements Played {
    readonly url: string;
    offset: number | undefined;
    stopped = false;
    envelope: Gain | undefined;
    onended: (() => void) | undefined;
    constructor(_: unknown, { buffer }: { buffer: { url: string } }) {
      this.url = buffer.url;
    }
    get gain(): number {
      return this.envelope?.level ?? 1;
    }
    connect(envelope: Gain): Gain {
      this.envelope = envelope;
      return envelope;
    }
    start(_when: number, offset?: number): void {
      this.offset = offset;
      played.push(this);
    }
    stop(): void {
      this.stopped = true;
      this.finish();
    }
    finish(): void {
      this.onended?.();
    }
  }

  const audio: FakeAudio = {
    context,
    played,
    fetched: [],
    respond: async () => ({ ok: true }),
    connected: () => [...connected].map(({ level }) => level),
    wake: () => speaker.set(context as unknown as AudioContext),
  };
  vi.useFakeTimers();
  vi.stubGlobal("GainNode", Gain);
  vi.stubGlobal("AudioBufferSourceNode", Source);
  vi.stubGlobal("fetch", async (url: string) => {
    audio.fetched.push(url);
    return { ...(await audio.respond()), arrayBuffer: async () => url };
  });
  speaker.set(undefined);
  return audio;
}

export function hideTab(hidden: boolean): void {
  vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
  document.dispatchEvent(new Event("visibilitychange"));
}
